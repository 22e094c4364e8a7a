"""The exceptions that the package raises. Each message names the cause and the remedy."""


class SemsimError(Exception):
    """The base of every error raised on purpose."""


class SetupError(SemsimError):
    """A part that the package needs is missing, damaged or could not be fetched."""


class InputError(SemsimError):
    """A text, table, glossary, rules file or logic form cannot be used as given."""


class InputWarning(UserWarning):
    """A file can be used, but is unlikely to do what its writer meant."""


class OutputError(SemsimError):
    """A result could not be written."""


class ModelError(SemsimError):
    """A model file is damaged, too new, or made for another method."""


class CorpusError(SemsimError):
    """A corpus is missing or fails its checksum."""


class ProverError(SemsimError):
    """SWI-Prolog failed to load or to answer."""


class WorkerError(SemsimError):
    """The workers or the cluster could not finish the job."""
