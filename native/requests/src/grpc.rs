//! Unary gRPC. Messages are written and shown as JSON, by the types of a descriptor set or of the server's reflection.

use std::collections::BTreeMap;
use std::error::Error;
use std::pin::Pin;
use std::sync::OnceLock;
use std::task::{Context, Poll};

use bytes::{Buf, BufMut, Bytes};
use http::uri::PathAndQuery;
use hyper::client::conn::http2::SendRequest;
use prost::Message as _;
use prost_reflect::prost_types::FileDescriptorProto;
use prost_reflect::{DescriptorPool, DynamicMessage, MethodDescriptor, SerializeOptions};
use tonic::body::Body;
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::metadata::MetadataMap;
use tonic::{Code, Status as Refusal};
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
use tonic_reflection::pb::v1::server_reflection_response::MessageResponse;
use tonic_reflection::pb::v1::{ServerReflectionRequest, ServerReflectionResponse};

use crate::error::{Problem, SendError};
use crate::message::Message;
use crate::response::{Response, Status, header_list};

/// The two versions have the same messages, and many servers have only the older.
const REFLECTION: [&str; 2] = [
    "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo",
    "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
];
const MOST_QUESTIONS: usize = 200;
const NO_REFLECTION: Problem = Problem::Grpc(
    "the server has no reflection: name its types in a comment, `# @descriptor-set FILE`",
);
const NO_METHOD: Problem = Problem::Grpc("there is no such service or method");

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

impl Descriptors {
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let why = "expected what `protoc --include_imports --descriptor_set_out` writes";
        let pool = self.0.get_or_insert_with(DescriptorPool::global);
        pool.decode_file_descriptor_set(bytes).map_err(|_| Problem::in_file(name, why))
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

    pub fn is_known(&self) -> bool {
        self.0.get().is_some()
    }
}

impl Call<'_> {
    /// Returns the server's refusal, if it would not tell.
    pub async fn reflect(&self, procedure: &Procedure) -> Result<Option<Response>, SendError> {
        let path = self.message.path.path();
        let service = split(path).map_err(|it| it.at(self.line))?.0;
        let mut wanted = Some(MessageRequest::FileContainingSymbol(service.into()));
        let mut files = BTreeMap::new();
        for _ in 0..MOST_QUESTIONS {
            let Some(question) = wanted.take() else { break };
            match self.ask_for_files(question).await? {
                Ok(found) => files.extend(found.into_iter().map(|it| (it.name().to_owned(), it))),
                Err(refusal) => return Ok(Some(refused(&refusal))),
            }
            let mut imports = files.values().flat_map(|file| &file.dependency);
            let missing = imports.find(|name| !files.contains_key(*name));
            wanted = missing.cloned().map(MessageRequest::FileByFilename);
        }
        let mut pool = DescriptorPool::global();
        let added = pool.add_file_descriptor_protos(files.into_values());
        added.map_err(|_| Problem::Grpc("the server's reflection is not valid").at(self.line))?;
        let method = find(&pool, path).map_err(|problem| problem.at(self.line))?;
        procedure.0.get_or_init(|| method);
        Ok(None)
    }

    pub async fn send(
        &self,
        procedure: &Procedure,
        keeps_body: bool,
    ) -> Result<Response, SendError> {
        let method = procedure.0.get().ok_or(NO_METHOD.at(self.line))?;
        let request = encode(method, &self.message.body).map_err(|it| it.at(self.line))?;
        let (metadata, bytes, _) = match self.unary(self.message.path.clone(), request).await? {
            Ok(response) => response.into_parts(),
            Err(refusal) => return Ok(refused(&refusal)),
        };
        let body = if keeps_body { as_json(method, bytes) } else { Ok(Vec::new()) };
        let body = body.map_err(|_| {
            Problem::Grpc("the response does not have the method's type").at(self.line)
        })?;
        let headers = header_list(metadata.as_ref());
        Ok(Response { status: Status::Grpc(Code::Ok), headers, body, ..Response::default() })
    }

    async fn ask_for_files(
        &self,
        question: MessageRequest,
    ) -> Result<Result<Vec<FileDescriptorProto>, Refusal>, SendError> {
        let request =
            ServerReflectionRequest { message_request: Some(question), ..Default::default() };
        for path in REFLECTION.map(PathAndQuery::from_static) {
            let bytes = match self.unary(path, request.encode_to_vec().into()).await? {
                Err(refusal) if refusal.code() == Code::Unimplemented => continue,
                Err(refusal) => return Ok(Err(refusal)),
                Ok(response) => response.into_inner(),
            };
            let answer =
                ServerReflectionResponse::decode(bytes).ok().and_then(|it| it.message_response);
            let Some(MessageResponse::FileDescriptorResponse(answer)) = answer else {
                return Err(NO_METHOD.at(self.line).into());
            };
            let files = answer.file_descriptor_proto.iter();
            return Ok(Ok(files
                .filter_map(|it| FileDescriptorProto::decode(&it[..]).ok())
                .collect()));
        }
        Err(NO_REFLECTION.at(self.line).into())
    }

    async fn unary(
        &self,
        path: PathAndQuery,
        bytes: Bytes,
    ) -> Result<Result<tonic::Response<Bytes>, Refusal>, SendError> {
        let origin = self.message.base_url().parse().map_err(|_| SendError::NoAddress)?;
        let mut headers = self.message.headers.clone();
        headers.remove(http::header::HOST);
        let request = tonic::Request::from_parts(
            MetadataMap::from_headers(headers),
            Default::default(),
            bytes,
        );
        let mut client = tonic::client::Grpc::with_origin(Transport(self.sender.clone()), origin);
        match client.unary(request, path, Encoded).await {
            // Only a status that was made on this side has a cause.
            Err(refusal) if refusal.source().is_some() => Err(SendError::Closed),
            answer => Ok(answer),
        }
    }
}

fn split(path: &str) -> Result<(&str, &str), Problem> {
    let names = path.trim_start_matches('/').split_once('/');
    names.ok_or(Problem::Expected("a method, as in `GRPC localhost:9090/shop.Orders/Get`"))
}

fn find(pool: &DescriptorPool, path: &str) -> Result<MethodDescriptor, Problem> {
    let (service, name) = split(path)?;
    let service = pool.get_service_by_name(service).ok_or(NO_METHOD)?;
    let method = service.methods().find(|method| method.name() == name).ok_or(NO_METHOD)?;
    if method.is_client_streaming() || method.is_server_streaming() {
        return Err(Problem::Unsupported("a streaming method is"));
    }
    Ok(method)
}

/// The library's message is left out, since it quotes values.
fn encode(method: &MethodDescriptor, json: &[u8]) -> Result<Bytes, Problem> {
    let mut json = serde_json::Deserializer::from_slice(if json.is_empty() { b"{}" } else { json });
    let message =
        DynamicMessage::deserialize(method.input(), &mut json).ok().filter(|_| json.end().is_ok());
    let problem =
        Problem::Grpc("the body is not JSON with the fields and types of the method's request");
    Ok(message.ok_or(problem)?.encode_to_vec().into())
}

fn as_json(method: &MethodDescriptor, bytes: Bytes) -> Result<Vec<u8>, Box<dyn Error>> {
    let options = SerializeOptions::new().skip_default_fields(false);
    let message = DynamicMessage::decode(method.output(), bytes)?;
    let mut json = message.serialize_with_options(serde_json::value::Serializer, &options)?;
    // A map has no order, and responses are compared.
    json.sort_all_objects();
    Ok(json.to_string().into())
}

fn refused(refusal: &Refusal) -> Response {
    let (status, headers) =
        (Status::Grpc(refusal.code()), header_list(refusal.metadata().as_ref()));
    Response { status, headers, body: refusal.message().into(), ..Response::default() }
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
    type Error = Refusal;

    fn encode(&mut self, bytes: Bytes, out: &mut EncodeBuf<'_>) -> Result<(), Refusal> {
        out.put(bytes);
        Ok(())
    }
}

impl Decoder for Encoded {
    type Item = Bytes;
    type Error = Refusal;

    fn decode(&mut self, input: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Refusal> {
        Ok(Some(input.copy_to_bytes(input.remaining())))
    }
}
