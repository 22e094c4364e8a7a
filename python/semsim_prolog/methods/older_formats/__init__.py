"""What keeps the model files of earlier releases working.

A model reads its inputs by name, so adding an input needs nothing here. Renaming or removing one
needs a line in `former_inputs.py`. If an input keeps its name but changes its meaning, raise
`FORMAT_VERSION` in `learning/model_file.py` and compute the old values, as `classic_v1.py` does.
"""
