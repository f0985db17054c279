//! `zinit requests` on OpenAPI documents.

use serde_json::{Value, json};
use zinit_tests::{Launch, Scratch};

use crate::requests::{line, request_lines};
use crate::support::{on, zinit};

pub const SHOP: &str = "openapi: 3.1.0
servers: [{url: 'https://shop.example/{base}/', variables: {base: {default: api}}}]
security: [{key: []}]
paths:
  /shelf/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      parameters:
        - {name: day, in: query, required: true, schema: {type: [string, 'null'], format: date}}
        - {name: page, in: query, schema: {type: integer}}
        - {name: paging, in: query, required: true, schema: {properties: {sort: {type: string}}}}
    put:
      security: []
      servers: [{url: /admin}]
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}}
  /shelf/{id}.csv: {get: {security: [{key: []}, {}]}}
components:
  parameters: {id: {name: id, in: path, required: true, example: 42}}
  schemas:
    Base: {required: [id, item], properties: {id: {readOnly: true}, item: {enum: [NO]}, note: {}}}
    Order:
      allOf: [{$ref: '#/components/schemas/Base'}]
      required: [count, pet]
      properties:
        count: {type: integer, exclusiveMinimum: 10, multipleOf: 5}
        gift: {example: '{{HOME}}'}
        parent: {$ref: '#/components/schemas/Order'}
        pet: {oneOf: [{$ref: '#/components/schemas/Cat'}], discriminator: {propertyName: kind}}
    Cat: {required: [kind], properties: {kind: {type: string}}}
  securitySchemes: {key: {type: apiKey, in: header, name: X-Tenant}}
";

#[test]
fn each_operation_has_its_examples_and_what_it_requires_and_yields_to_real_traffic() {
    let expected = [
        "GET /api/shelf/42?day=2024-01-01",
        "X-Tenant: {{REQUEST_X_TENANT}}",
        "# PUT /admin/shelf/42",
        "# Content-Type: application/json",
        "#",
        r#"# {"count": 15, "gift": "{\u007bHOME}}", "pet": {"kind": "Cat"}, "item": "NO"}"#,
        "GET /api/shelf/1.csv",
    ];
    assert_eq!(request_lines(SHOP), expected);

    let scratch = Scratch::new();
    scratch.write("api.yaml", SHOP);
    scratch.write("log", line("GET /api/shelf/ann", 200));
    let run = zinit(&scratch, "requests api.yaml log");
    run.assert_stdout_has("\nGET /api/shelf/{{REQUEST_SHELF}}\n").assert_stdout_has("/1.csv");
    assert!(!run.stdout.contains("GET /api/shelf/42"), "{run}");
}

#[test]
fn a_parameter_is_written_in_its_style() {
    let (list, object) = (json!(["a b", "c"]), json!({"x": 1, "y": 2}));
    let cases = [
        (json!({"in": "query", "example": list}), "GET /1?p=a%20b&p=c"),
        (json!({"in": "query", "example": list, "explode": false}), "GET /1?p=a%20b,c"),
        (json!({"in": "query", "example": list, "style": "pipeDelimited"}), "GET /1?p=a%20b%7Cc"),
        (json!({"in": "query", "example": object}), "GET /1?x=1&y=2"),
        (
            json!({"in": "query", "example": object, "style": "deepObject"}),
            "GET /1?p%5Bx%5D=1&p%5By%5D=2",
        ),
        (
            json!({"in": "query", "content": {"application/json": {"example": [1]}}}),
            "GET /1?p=%5B1%5D",
        ),
        (json!({"in": "query", "type": "array", "default": list}), "GET /1?p=a%20b,c"),
        (json!({"in": "query", "schema": {"pattern": "^[A-Z]{3}$"}}), "GET /1?p=AAA"),
        (json!({"in": "query", "schema": {"type": "number", "maximum": 0.5}}), "GET /1?p=0"),
        (json!({"in": "path", "example": object}), "GET /x,1,y,2"),
        (
            json!({"in": "path", "example": list, "style": "label", "explode": true}),
            "GET /.a%20b.c",
        ),
        (json!({"in": "path", "example": 5, "style": "matrix"}), "GET /;p=5"),
        (json!({"in": "header", "example": list}), "GET /1|p: a b,c"),
        (json!({"in": "cookie", "example": "a"}), "GET /1|Cookie: p=a"),
    ];
    for (mut parameter, expected) in cases {
        (parameter["name"], parameter["required"]) = ("p".into(), true.into());
        let paths = json!({"/{p}": {"get": {"parameters": [parameter]}}});
        let document = json!({"openapi": "3.0.3", "paths": paths});
        assert_eq!(request_lines(document.to_string()).join("|"), expected);
    }
}

#[test]
fn a_form_of_version_two_is_sent_as_it_is_consumed() {
    let document = "swagger: '2.0'\nbasePath: /v1\npaths:
  /a: {post: {parameters: [{name: q, in: formData, required: true, type: string}, {name: r, in: formData}]}}
  /b: {post: {parameters: [{name: f, in: formData, required: true, type: file}]}}";
    let expected = "POST /v1/a|Content-Type: application/x-www-form-urlencoded||q=1|\
        POST /v1/b|Content-Type: multipart/form-data; boundary=boundary||--boundary|\
        Content-Disposition: form-data; name=\"f\"; filename=\"f\"|\
        Content-Type: application/octet-stream||1|--boundary--";
    assert_eq!(request_lines(document).join("|").replace("# ", "").replace('#', ""), expected);
}

#[test]
fn references_lead_into_other_files_and_an_operation_that_is_left_out_gets_a_line() {
    let document = "openapi: 3.0.3\npaths:
  /split: {$ref: paths/a%20b.yaml}
  /lost: {$ref: paths/lost.yaml}
  /far: {get: {parameters: [{$ref: 'https://shop.example/a.yaml'}]}}
  /feed: {get: {responses: {2XX: {content: {'text/event-stream; charset=utf-8': {}}}}}}
  /both: {get: {responses: {200: {content: {text/event-stream: {}, application/json: {}}}}}}
  /xml: {post: {requestBody: {content: {application/xml: {schema: {type: object}}}}}}
  /loop: {post: {requestBody: {content: {application/json: {schema: {$ref: '#/x-loop'}}}}}}
x-loop: {required: [a], properties: {a: {$ref: '#/x-loop'}}}";
    let scratch = Scratch::new();
    scratch.write("api/main.yaml", document);
    scratch.write("api/paths/a b.yaml", "get: {parameters: [{$ref: '../common.json#/q'}]}");
    let common = r##"{"q": {"name": "q", "in": "query", "required": true, "schema": {"$ref": "#/s"}}, "s": {"default": 5}}"##;
    scratch.write("api/common.json", common);
    let run = zinit(&scratch, "requests api/main.yaml");
    run.assert_stdout_has("\nGET /split?q=5\n\n###\nGET /both\nAccept: application/json\n");
    for line in [
        "left out /lost: its $ref to paths/lost.yaml cannot be followed",
        "left out GET /far: its $ref to https://shop.example/a.yaml cannot be followed",
        "left out GET /feed: it answers with a stream",
        "left out POST /xml: it has no example for a body of application/xml",
        "left out POST /loop: its schemas require each other",
        "wrote 2 requests\n",
    ] {
        run.assert_stderr_has(line);
    }
}

#[test]
fn aliases_are_read_up_to_a_limit_that_is_named() {
    let paths = String::from_iter((0..300).map(|it| format!("  /v{it}: *item\n")));
    let run =
        on(format!("openapi: 3.0.0\nx-a: &item {{get: {{}}}}\npaths:\n{paths}"), "requests p");
    run.assert_stderr_has("wrote 300 requests");
    let deep = format!("openapi: 3.0.0\nx-a: {}{}", "[".repeat(200), "]".repeat(200));
    on(deep, "requests p").assert_code(2).assert_stderr_has("past the limit of 128 levels");
}

#[test]
fn a_document_of_300_kb_whose_entities_all_refer_to_each_other_is_read_in_100_mb() {
    let reference = |number: usize| json!({"$ref": format!("#/components/schemas/E{number}")});
    let entity = |own: usize| {
        let relations = (0..80).map(|it| (format!("e{it}"), reference(it)));
        let mut properties = Value::from_iter(relations);
        properties["name"] = json!({"example": "some text"});
        properties["next"] = json!({"type": "array", "items": reference((own + 1) % 80)});
        (format!("E{own}"), json!({"required": ["next"], "properties": properties}))
    };
    let path = |it| {
        let body = json!({"content": {"application/json": {"schema": reference(it)}}});
        (format!("/e{it}"), json!({"post": {"requestBody": body}}))
    };
    let (paths, schemas) =
        (Value::from_iter((0..80).map(path)), Value::from_iter((0..80).map(entity)));
    let document = json!({"openapi": "3.0.0", "paths": paths, "components": {"schemas": schemas}});
    let scratch = Scratch::new();
    scratch.write("api.json", format!("{document:#}").replace("  ", ""));
    assert!(scratch.read("api.json").len() > 300_000);
    let limited =
        ["-c", "ulimit -d 97000 && exec \"$0\" requests api.json", env!("CARGO_BIN_EXE_zinit")];
    let run = Launch::new("sh", &scratch).args(limited).run();
    run.assert_code(0).assert_stderr_has("commented out 80 ");
}
