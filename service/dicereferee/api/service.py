"""Routes about the service itself."""

from flask import Response, current_app

from dicereferee import __version__
from dicereferee.api.access import venue
from dicereferee.api.fields import Choice, Words
from dicereferee.api.monitoring import metrics
from dicereferee.api.replies import cacheable, reply
from dicereferee.api.resource import Resource
from dicereferee.api.shapes import Reply
from dicereferee.api.spec import openapi_json, openapi_yaml

routes = Resource("service", "Health, readiness, metrics and this document.")


class HealthSchema(Reply):
    status = Choice(["ok"], required=True)
    version = Words(required=True)


class ReadinessSchema(Reply):
    store = Choice(["redis", "sqlite"], required=True)


@routes.get("/health", access="open", reply=HealthSchema)
def get_health() -> Response:
    """Check that the process is up."""
    return reply({"status": "ok", "version": __version__})


@routes.get("/ready", access="open", reply=ReadinessSchema, errors=(503,))
def get_readiness() -> Response:
    """Check that the store answers."""
    return reply({"store": venue().check_store()})


@routes.get("/metrics", content_type="text/plain")
def get_metrics() -> Response:
    """Fetch this instance's metrics, for Prometheus."""
    return reply(metrics(), content_type="text/plain; version=0.0.4; charset=utf-8")


@routes.get("/openapi.json", access="open", cacheable=True)
def get_openapi_json() -> Response:
    """Fetch this document as JSON."""
    return cacheable(openapi_json(current_app))


@routes.get("/openapi.yaml", access="open", cacheable=True, content_type="text/yaml")
def get_openapi_yaml() -> Response:
    """Fetch this document as YAML."""
    return cacheable(openapi_yaml(current_app).encode(), "text/yaml; charset=utf-8")
