"""Inference sets: does the premise entail the hypothesis, contradict it, or neither?"""

from semsim_prolog.evaluation.inference.readers import Item
from semsim_prolog.evaluation.inference.sets import INFERENCE_SETS, fixed_sample, inference_items

__all__ = ["INFERENCE_SETS", "Item", "fixed_sample", "inference_items"]
