//! Unary gRPC. Messages are written and shown as JSON, by the types of a descriptor set or of the server's reflection.

use std::error::Error as _;
use std::pin::Pin;
use std::sync::OnceLock;
use std::task::{Context, Poll};
use std::time::Instant;

use bytes::{Buf, BufMut, Bytes};
use http::uri::PathAndQuery;
use hyper::client::conn::http2::SendRequest;
use prost::Message as _;
use prost_reflect::prost_types::Any;
use prost_reflect::{
    DescriptorPool, DynamicMessage, MethodDescriptor, ReflectMessage, SerializeOptions, Value,
};
use tonic::body::Body;
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::metadata::MetadataMap;
use tonic::{Code, Status as GrpcStatus};
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
use tonic_reflection::pb::v1::server_reflection_response::MessageResponse;
use tonic_reflection::pb::v1::{
    FileDescriptorResponse, ServerReflectionRequest, ServerReflectionResponse,
};

use crate::descriptors::Files;
use crate::error::{AtLine, FileError, Problem, SendError, in_file};
use crate::message::Message;
use crate::response::{Response, Status, header_list};

/// The two versions have the same messages, and many servers have only the older.
const REFLECTION: [&str; 2] = [
    "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo",
    "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
];
const MOST_QUESTIONS: usize = 1000;
/// How the library begins to say that a message is past its limit, which is that of any response.
const TOO_LARGE: &str = "Error, decoded message length too large";
const NO_METHOD: &str = "there is no such service or method";

/// The types of a file's descriptor sets.
#[derive(Default)]
pub struct Descriptors(Option<DescriptorPool>);

/// Reflection is asked once, so that it is no part of any later call, or of a later JVM's first.
#[derive(Default)]
pub struct Procedure(OnceLock<MethodDescriptor>);

pub struct Call<'a> {
    pub sender: &'a SendRequest<Body>,
    pub message: &'a Message,
    pub line: usize,
}

enum Failure {
    /// The server's, which makes a response too.
    Status(GrpcStatus),
    Send(SendError),
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Send(error.into())
    }
}

impl Descriptors {
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let why = "expected what `protoc --include_imports --descriptor_set_out` writes";
        let pool = self.0.get_or_insert_with(DescriptorPool::global);
        let mut files = Files::default();
        // A set is encoded as reflection's answer is.
        let set = FileDescriptorResponse::decode(bytes).ok();
        let added = set.and_then(|set| files.add(&set.file_descriptor_proto));
        added.and_then(|()| files.add_to(pool)).ok_or(in_file(name, why))
    }
}

impl Procedure {
    /// `json` is `None` if it has values that are not known yet.
    pub fn check(
        &self,
        path: &str,
        json: Option<&[u8]>,
        descriptors: &Descriptors,
    ) -> Result<(), Problem> {
        let (service, _) = split(path)?;
        let Some(pool) =
            descriptors.0.as_ref().filter(|it| it.get_service_by_name(service).is_some())
        else {
            return Ok(());
        };
        let method = find(pool, path)?;
        json.map(|json| encode(&method, json)).transpose()?;
        self.0.get_or_init(|| method);
        Ok(())
    }
}

impl Call<'_> {
    /// `start` is moved past any reflection.
    pub async fn send(
        &self,
        procedure: &Procedure,
        keeps_body: bool,
        start: &mut Instant,
    ) -> Result<Response, SendError> {
        let call = async {
            let method = match procedure.0.get() {
                Some(method) => method,
                None => {
                    let found = self.reflect().await?;
                    *start = Instant::now();
                    procedure.0.get_or_init(|| found)
                }
            };
            let request = encode(method, &self.message.body).at(self.line)?;
            let (metadata, bytes, _) = match self.unary(self.message.path.clone(), request).await {
                Err(Failure::Status(it)) if it.message().starts_with(TOO_LARGE) => {
                    return Ok(Response {
                        is_cut: true,
                        ..response(Code::Ok, it.metadata(), vec![])
                    });
                }
                answer => answer?.into_parts(),
            };
            // A message that JSON cannot hold, such as one with text that is not UTF-8, is compared as it came.
            let body =
                keeps_body.then(|| as_json(method, &bytes).unwrap_or_else(|| bytes.to_vec()));
            Ok(response(Code::Ok, &metadata, body.unwrap_or_default()))
        };
        call.await.or_else(|failure| match failure {
            Failure::Status(it) => Ok(response(it.code(), it.metadata(), it.message().into())),
            Failure::Send(error) => Err(error),
        })
    }

    async fn reflect(&self) -> Result<MethodDescriptor, Failure> {
        let (path, invalid) = (self.message.path.path(), "the server's reflection is not valid");
        let (mut files, mut pool) = (Files::default(), DescriptorPool::global());
        let service = split(path).at(self.line)?.0;
        let mut wanted = Some(MessageRequest::FileContainingSymbol(service.into()));
        for _ in 0..MOST_QUESTIONS {
            let Some(question) = wanted else { break };
            files.add(&self.ask_for_files(question).await?).ok_or(invalid).at(self.line)?;
            wanted = files.next_import(&pool).map(MessageRequest::FileByFilename);
        }
        files.add_to(&mut pool).ok_or(invalid).at(self.line)?;
        Ok(find(&pool, path).at(self.line)?)
    }

    async fn ask_for_files(&self, question: MessageRequest) -> Result<Vec<Vec<u8>>, Failure> {
        let request =
            ServerReflectionRequest { message_request: Some(question), ..Default::default() };
        for path in REFLECTION.map(PathAndQuery::from_static) {
            let answer = match self.unary(path, request.encode_to_vec().into()).await {
                Err(Failure::Status(it)) if it.code() == Code::Unimplemented => continue,
                Err(Failure::Status(it)) if it.code() == Code::NotFound => None,
                answer => ServerReflectionResponse::decode(answer?.into_inner()).ok(),
            };
            return Ok(match answer.and_then(|it| it.message_response) {
                Some(MessageResponse::FileDescriptorResponse(it)) => it.file_descriptor_proto,
                _ => Vec::new(),
            });
        }
        Err("the server has no reflection: name its types in a comment, `# @descriptor-set FILE`")
            .at(self.line)?
    }

    async fn unary(
        &self,
        path: PathAndQuery,
        bytes: Bytes,
    ) -> Result<tonic::Response<Bytes>, Failure> {
        let origin =
            self.message.base_url().parse().or(Err(Failure::Send(SendError::NoAddress)))?;
        let mut request = tonic::Request::new(bytes);
        let headers = request.metadata_mut().as_mut();
        headers.clone_from(&self.message.headers);
        headers.remove(http::header::HOST);
        // The server would compress what this client cannot unpack.
        headers.remove("grpc-accept-encoding");
        let mut client = tonic::client::Grpc::with_origin(Transport(self.sender.clone()), origin);
        client.unary(request, path, Encoded).await.map_err(|status| match status.source() {
            // Only a status that was made on this side has a cause.
            Some(_) => Failure::Send(SendError::Closed),
            None => Failure::Status(status),
        })
    }
}

fn split(path: &str) -> Result<(&str, &str), Problem> {
    let names = path.trim_start_matches('/').split_once('/');
    names.ok_or("expected a method, as in `GRPC localhost:9090/shop.Orders/Get`".into())
}

fn find(pool: &DescriptorPool, path: &str) -> Result<MethodDescriptor, Problem> {
    let (service, name) = split(path)?;
    let service = pool.get_service_by_name(service).ok_or(NO_METHOD)?;
    let method = service.methods().find(|method| method.name() == name).ok_or(NO_METHOD)?;
    if method.is_client_streaming() || method.is_server_streaming() {
        return Err("a streaming method is not supported".into());
    }
    Ok(method)
}

/// The library's message is left out, since it quotes values.
fn encode(method: &MethodDescriptor, json: &[u8]) -> Result<Bytes, Problem> {
    let mut json = serde_json::Deserializer::from_slice(if json.is_empty() { b"{}" } else { json });
    let message =
        DynamicMessage::deserialize(method.input(), &mut json).ok().filter(|_| json.end().is_ok());
    let problem = "the body is not JSON with the fields and types of the method's request";
    Ok(message.ok_or(problem)?.encode_to_vec().into())
}

fn as_json(method: &MethodDescriptor, bytes: &[u8]) -> Option<Vec<u8>> {
    let mut message = DynamicMessage::decode(method.output(), bytes).ok()?;
    wrap_unknown(&mut message);
    let mut json = tree(&message)?;
    // A map has no order, and responses are compared.
    json.sort_all_objects();
    Some(json.to_string().into())
}

fn tree(message: &DynamicMessage) -> Option<serde_json::Value> {
    let options = SerializeOptions::new().skip_default_fields(false);
    message.serialize_with_options(serde_json::value::Serializer, &options).ok()
}

/// An `Any` may hold a type that the service does not import. It then shows its bytes.
fn wrap_unknown(message: &mut DynamicMessage) {
    if message.descriptor().full_name() == "google.protobuf.Any" && tree(message).is_none() {
        let type_url = "type.googleapis.com/google.protobuf.BytesValue".into();
        let wrapped = Any { type_url, value: message.encode_to_vec().encode_to_vec() };
        let _ = message.transcode_from(&wrapped);
    }
    for (_, value) in message.fields_mut() {
        #[expect(clippy::wildcard_enum_match_arm, reason = "only two kinds hold other values")]
        let inner = match value {
            Value::List(items) => Vec::from_iter(items),
            Value::Map(entries) => Vec::from_iter(entries.values_mut()),
            other => vec![other],
        };
        inner.into_iter().filter_map(Value::as_message_mut).for_each(wrap_unknown);
    }
}

fn response(code: Code, metadata: &MetadataMap, body: Vec<u8>) -> Response {
    let headers = header_list(metadata.as_ref());
    Response { status: Status::Grpc(code), headers, body, ..Response::default() }
}

struct Transport(SendRequest<Body>);

impl tonic::codegen::Service<http::Request<Body>> for Transport {
    type Response = http::Response<hyper::body::Incoming>;
    type Error = hyper::Error;
    type Future = Pin<Box<dyn Future<Output = hyper::Result<Self::Response>> + Send>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<hyper::Result<()>> {
        self.0.poll_ready(context)
    }

    fn call(&mut self, request: http::Request<Body>) -> Self::Future {
        Box::pin(self.0.send_request(request))
    }
}

/// Passes on messages that are encoded already, since their types are known only at run time.
struct Encoded;

impl Codec for Encoded {
    type Encode = Bytes;
    type Decode = Bytes;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl Encoder for Encoded {
    type Item = Bytes;
    type Error = GrpcStatus;

    fn encode(&mut self, bytes: Bytes, out: &mut EncodeBuf<'_>) -> Result<(), GrpcStatus> {
        out.put(bytes);
        Ok(())
    }
}

impl Decoder for Encoded {
    type Item = Bytes;
    type Error = GrpcStatus;

    fn decode(&mut self, input: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, GrpcStatus> {
        Ok(Some(input.copy_to_bytes(input.remaining())))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Its request and response have `id = 1`, `detail = 2`, `name = 3` and `inner = 4`.
    fn method(file_options: serde_json::Value) -> MethodDescriptor {
        let delimited = json!({"features": {"messageEncoding": "DELIMITED"}});
        let fields = json!([
            {"name": "id", "number": 1, "type": "TYPE_INT32"},
            {"name": "detail", "number": 2, "type": "TYPE_MESSAGE", "typeName": ".google.protobuf.Any"},
            {"name": "name", "number": 3, "type": "TYPE_STRING"},
            {"name": "inner", "number": 4, "type": "TYPE_MESSAGE", "typeName": ".Order", "options": delimited},
        ]);
        let set = json!({"file": [{
            "name": "shop.proto", "syntax": "editions", "edition": "EDITION_2023", "options": file_options,
            "dependency": ["google/protobuf/any.proto", "only/for/options.proto"],
            "messageType": [{"name": "Order", "field": fields}],
            "service": [{"name": "Orders", "method": [{"name": "Get", "inputType": ".Order", "outputType": ".Order"}]}],
        }]});
        let kind =
            DescriptorPool::global().get_message_by_name("google.protobuf.FileDescriptorSet");
        let set = DynamicMessage::deserialize(kind.unwrap(), set).unwrap();
        let mut descriptors = Descriptors::default();
        descriptors.add("set", &set.encode_to_vec()).unwrap();
        find(&descriptors.0.unwrap(), "/Orders/Get").unwrap()
    }

    fn shown(method: &MethodDescriptor, bytes: &[u8]) -> Option<String> {
        String::from_utf8(as_json(method, bytes)?).ok()
    }

    #[test]
    fn an_editions_features_decide_how_a_field_is_sent_and_shown() {
        let explicit = method(json!({}));
        let sent = encode(&explicit, br#"{"id": 0, "inner": {"id": 7}}"#).unwrap();
        assert_eq!(sent[..], [8, 0, 4 << 3 | 3, 8, 7, 4 << 3 | 4]);
        assert_eq!(shown(&explicit, &sent).unwrap(), r#"{"id":0,"inner":{"id":7}}"#);
        let implicit = method(json!({"features": {"fieldPresence": "IMPLICIT"}}));
        assert_eq!(shown(&implicit, &[]).unwrap(), r#"{"id":0,"name":""}"#);
    }

    #[test]
    fn an_any_of_an_unknown_type_leaves_the_other_fields_readable() {
        let shown =
            |any: &[u8]| shown(&method(json!({})), &[b"\x08\x07\x12\x07", any].concat()).unwrap();
        let (one, other) = (shown(b"\n\x03a/B\x12\x00"), shown(b"\n\x03a/C\x12\x00"));
        assert!(one.ends_with(r#""id":7}"#) && one != other, "{one}");
    }
}
