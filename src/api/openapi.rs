//! The OpenAPI document, made from what each server function declares: see [`fields`](super::fields).

use axum::http::Method;
use leptos::server_fn::{Protocol, ServerFn, inventory};
use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use super::{
    dispatch::{Run, run},
    fields::{Declared, shapes::Shape},
    identities::SESSION_COOKIE,
};
use crate::domain::problem::Refusal;

pub const PATH: &str = "/api/openapi.json";

pub(super) struct Call {
    pub path: &'static str,
    pub method: fn() -> Method,
    pub run: Run,
    module: &'static str,
    doc: &'static str,
    /// Its own, and those of any flattened form.
    fields: &'static [&'static [Declared]],
    reply: fn(&mut SchemaGenerator) -> Schema,
}

inventory::collect!(Call);

pub fn document() -> Value {
    let mut settings = SchemaSettings::draft2020_12().for_serialize();
    settings.definitions_path = "/components/schemas".into();
    let mut schemas = settings.into_generator();
    let mut calls: Vec<&Call> = inventory::iter::<Call>().collect();
    calls.sort_by_key(|call| call.path);
    let paths: Map<_, _> = calls.iter().map(|call| (call.path.to_owned(), call.described(&mut schemas))).collect();
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Redboard", "version": env!("CARGO_PKG_VERSION") },
        "security": [{}, { "token": [] }, { "cookie": [] }],
        "paths": paths,
        "components": {
            "schemas": schemas.take_definitions(true),
            "securitySchemes": {
                "token": { "type": "http", "scheme": "bearer" },
                "cookie": { "type": "apiKey", "in": "cookie", "name": SESSION_COOKIE },
            },
        },
    })
}

impl Call {
    pub const fn of<Function>(module: &'static str, doc: &'static str, fields: &'static [&'static [Declared]]) -> Self
    where
        Function: ServerFn<Output: JsonSchema + Serialize, Error = Refusal> + DeserializeOwned + 'static,
    {
        Self {
            path: Function::PATH,
            method: || <Function::Protocol as Protocol<Function, _, _, _, _, _, _>>::METHOD,
            run: run::<Function>,
            module,
            doc,
            fields,
            reply: SchemaGenerator::subschema_for::<Function::Output>,
        }
    }

    fn described(&self, schemas: &mut SchemaGenerator) -> Value {
        let method = (self.method)();
        let fields = self.fields.concat();
        let mut operation = if method == Method::GET { in_the_query(&fields) } else { in_the_body(&fields) };
        let content = |schema| json!({ "application/json": { "schema": schema } });
        operation["responses"] = json!({
            "200": { "description": "Done.", "content": content((self.reply)(schemas)) },
            "default": { "description": "Refused.", "content": content(schemas.subschema_for::<Refusal>()) },
        });
        operation["operationId"] = self.path.trim_start_matches("/api/").into();
        let feature = self.module.trim_start_matches("redboard::api::").split("::").next();
        operation["tags"] = json!([feature]);
        operation["summary"] = self.doc.trim().into();
        json!({ method.as_str().to_lowercase(): operation })
    }
}

fn in_the_query(fields: &[Declared]) -> Value {
    let parameter = |field: &Declared| {
        let schema = schema_of(field.shape);
        json!({ "name": field.name, "in": "query", "required": field.is_required, "schema": schema })
    };
    json!({ "parameters": fields.iter().map(parameter).collect::<Vec<_>>() })
}

fn in_the_body(fields: &[Declared]) -> Value {
    let properties: Map<_, _> = fields.iter().map(|field| (field.name.to_owned(), schema_of(field.shape))).collect();
    let required: Vec<_> = fields.iter().filter(|field| field.is_required).map(|field| field.name).collect();
    let schema = json!({ "type": "object", "properties": properties, "required": required });
    let content = json!({ "application/x-www-form-urlencoded": { "schema": schema } });
    json!({ "requestBody": { "required": !required.is_empty(), "content": content } })
}

fn schema_of(shape: Shape) -> Value {
    match shape {
        Shape::Text => json!({ "type": "string" }),
        Shape::Link => json!({ "type": "string", "format": "iri-reference" }),
        Shape::Password | Shape::NewPassword => json!({ "type": "string", "format": "password" }),
        Shape::Amount => json!({ "type": "string", "format": "decimal", "examples": ["12.50"] }),
        Shape::Number { least, most } => json!({ "type": "integer", "minimum": least, "maximum": most }),
        Shape::Time => json!({ "type": "string", "examples": ["1896118200", "2030-01-31T19:30"] }),
        Shape::TimeOfDay => json!({ "type": "string", "examples": ["09:30"] }),
        Shape::OneOf(words) => json!({ "type": "string", "enum": words }),
        Shape::YesOrNo => json!({ "type": "boolean" }),
    }
}
