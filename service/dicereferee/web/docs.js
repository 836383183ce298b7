// Without `validatorUrl: null`, Swagger UI sends the spec's address to another host.
SwaggerUIBundle({ url: "openapi.json", dom_id: "#docs", deepLinking: true, validatorUrl: null });
