"""The kept file of each released format."""

import json
from pathlib import Path

FORMATS = Path(__file__).with_name("formats")
MASAMUNE = FORMATS / "hy-character-v1.json"
DANA = FORMATS / "grayleaf-character-v1.json"
KONSEI_PACK = FORMATS / "rulewright-pack-v1-konsei.yaml"
GRAYLEAF_PACK = FORMATS / "rulewright-pack-v1-grayleaf.yaml"


def edited(file, **fields):
    """The file's character, with these fields set."""
    return json.loads(file.read_bytes()) | fields
