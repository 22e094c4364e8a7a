"""Functions for the executors' tests to send to workers."""

import os
import signal
import time

from semsim_prolog.errors import InputError


def die_once_at(fatal, marker, number):
    if number == fatal and not marker.exists():
        marker.touch()
        die(number)
    return number


def die(_):
    os.kill(os.getpid(), signal.SIGKILL)


def pid_after(seconds):
    time.sleep(seconds)
    return os.getpid()


def refuse(number):
    raise InputError(f"No {number}.")


def raise_unpicklable(number):
    raise ValueError(lambda: number)
