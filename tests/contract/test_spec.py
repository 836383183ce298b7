import json

import pytest
import yaml

from tests.support.contract import SPEC_PATH, operations, spec, validator


def test_the_committed_spec_is_the_served_one(api):
    served = api.get("/openapi.yaml").content
    assert served.decode() == SPEC_PATH.read_text(), "Run `make openapi`."
    assert api.get("/openapi.json").ok == yaml.safe_load(served)


def test_the_spec_keeps_to_what_client_generators_handle():
    text = json.dumps(spec())
    for keyword in ('"oneOf"', '"anyOf"', '"allOf"', '"null"', '"default": {'):
        assert keyword not in text


def test_no_reference_has_a_sibling():
    fields = [field for schema in spec()["components"]["schemas"].values() for field in schema["properties"].values()]
    assert {tuple(field) for field in fields if "$ref" in field} == {("$ref",)}


def test_every_link_leads_to_an_operation():
    ids = [operation["operationId"] for *_, operation in operations()]
    responses = [response for *_, operation in operations() for response in operation["responses"].values()]
    linked = {link["operationId"] for response in responses for link in response.get("links", {}).values()}
    assert len(set(ids)) == len(ids)
    assert {"declare_claim", "get_melee"} <= linked <= set(ids)


WITH_A_BODY = sorted((path, operation) for _, path, operation in operations() if "requestBody" in operation)


@pytest.mark.parametrize(("path", "operation"), WITH_A_BODY, ids=[path for path, _ in WITH_A_BODY])
def test_every_example_is_valid_and_those_that_need_no_game_succeed(api, path, operation):
    content = operation["requestBody"]["content"]["application/json"]
    validator(content["schema"]["$ref"].rpartition("/")[2]).validate(content["example"])
    if {} in operation["security"]:
        assert api.post(path, content["example"]).ok
