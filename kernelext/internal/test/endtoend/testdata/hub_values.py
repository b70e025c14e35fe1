"""Prints the YAML file in its first argument as JSON, having checked it against the schema in its second, if any."""

import json
import sys
from pathlib import Path
from typing import Any

import jsonschema
import yaml


def load(path: str) -> Any:
    return yaml.safe_load(Path(path).read_text(encoding="utf-8"))


def merged(defaults: Any, values: Any) -> Any:
    if not (isinstance(defaults, dict) and isinstance(values, dict)):
        return values
    return defaults | {key: merged(defaults.get(key), value) for key, value in values.items()}


values = load(sys.argv[1])
for schema in sys.argv[2:]:
    # Helm checks the values laid over the chart's own, which hold the required keys.
    defaults = load(str(Path(schema).with_name("values.yaml")))
    jsonschema.validate(merged(defaults, values), load(schema))
print(json.dumps(values))
