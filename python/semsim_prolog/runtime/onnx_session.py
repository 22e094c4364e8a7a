"""Opening a network in ONNX Runtime, on one thread and with no telemetry."""

import os
from pathlib import Path
from typing import Any


def open_session(network: Path) -> Any:
    # ONNX Runtime sends telemetry to Microsoft. Some builds obey the variable, others the call.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(str(network), options, providers=["CPUExecutionProvider"])
