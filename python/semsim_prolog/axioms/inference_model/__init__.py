"""A pretrained model's opinion on whether a premise entails a hypothesis. It needs no PyTorch."""

from semsim_prolog.axioms.inference_model.judging import InferenceModel, Judgement
from semsim_prolog.axioms.inference_model.store import inference_model, reader_model

__all__ = ["InferenceModel", "Judgement", "inference_model", "reader_model"]
