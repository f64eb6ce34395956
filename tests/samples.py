"""The kept file of each released format."""

import json
import re
from pathlib import Path

FORMATS = Path(__file__).with_name("formats")
MASAMUNE = FORMATS / "hy-character-v1.json"
DANA = FORMATS / "grayleaf-character-v1.json"
KONSEI_PACK = FORMATS / "rulewright-pack-v1-konsei.yaml"
GRAYLEAF_PACK = FORMATS / "rulewright-pack-v1-grayleaf.yaml"


def edited(file, **fields):
    """The file's character, with these fields set."""
    return json.loads(file.read_bytes()) | fields


def uncommented(pack):
    """The text of a new site's pack, with its examples switched on."""
    return re.sub(r"^# (?=\w+:$|  )", "", pack.read_text(encoding="utf-8"), flags=re.MULTILINE)
