"""What users ask for: scoring, matching, training and exporting, and the workers that do it."""
