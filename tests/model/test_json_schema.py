"""The schemas for editors accept what speccheck ships, and refuse the mistakes that they are for."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from speccheck import shipped
from speccheck.model.catalogue.json_schema import KINDS, json_schema, schema_text
from speccheck.model.catalogue.template import new_wording
from speccheck.model.semantics.schema import KEYS

FILES = {
    "semantics": shipped.definition_files(),
    "wording": [*shipped.SPEC.glob("questions/*/*.yaml"), *shipped.ROOT.glob("examples/*.yaml")],
    "property": [*shipped.SPEC.glob("properties/**/*.yaml")],
}


def complaints(kind, text):
    """An editor reads YAML as JSON, where every key is a string."""
    validator = Draft7Validator(json_schema(kind))
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    documents = [json.loads(json.dumps(each)) for each in yaml.load_all(text, loader) if each]
    return [error.message for document in documents for error in validator.iter_errors(document)]


@pytest.mark.parametrize("kind", KINDS)
def test_every_shipped_file_validates(kind):
    Draft7Validator.check_schema(json_schema(kind))
    assert FILES[kind]
    assert {path.name: found for path in FILES[kind] if (found := complaints(kind, path.read_text()))} == {}


def test_a_new_wording_validates():
    assert complaints("wording", new_wording("w")) == []


@pytest.mark.parametrize("kind", KINDS)
def test_the_copy_in_the_docs_is_current(kind):
    """Write it with `speccheck show --schema KIND`."""
    assert (shipped.DOCS / "schemas" / f"{kind}.json").read_text() == schema_text(kind)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("wording", "{wording: w, replce: {}}"),
        ("wording", "{wording: w, expect: {p: maybe}}"),
        ("wording", "{text: nameless}"),
        ("property", "{property: p, source: a}"),
        ("property", "{property: p, source: a, target: b, fact: c}"),
        ("semantics", "{add: {poisson: {}}}"),
        ("semantics", "{f: {kind: function, flags: [a]}}"),
        ("semantics", "{add: {types: {T: [int]}}}"),
    ],
)
def test_a_mistake_is_refused(kind, text):
    assert complaints(kind, text)


def test_the_manual_names_every_key():
    manual = (shipped.DOCS / "semantics.md").read_text()
    assert [key for keys in KEYS.values() for key in keys if f"`{key}`" not in manual] == []
