//! Turns the `.proto` files that a server or a descriptor set describes into such as the library can load.
//!
//! It knows only proto2 and proto3, so a file of an edition becomes the one of those that is encoded the same.

use std::collections::{BTreeMap, HashSet};

use prost::Message as _;
use prost_reflect::prost_types::field_descriptor_proto::{Label, Type};
use prost_reflect::prost_types::{DescriptorProto, EnumDescriptorProto, FileDescriptorProto};
use prost_reflect::{DescriptorPool, DynamicMessage, Value};

/// Values of the features `field_presence` and `message_encoding`.
const IMPLICIT: i32 = 2;
const DELIMITED: i32 = 2;

#[derive(Default)]
pub struct Files {
    by_name: BTreeMap<String, FileDescriptorProto>,
    asked_for: HashSet<String>,
}

impl Files {
    /// `None` if one is not valid.
    pub fn add(&mut self, encoded: &[Vec<u8>]) -> Option<()> {
        for bytes in encoded {
            let mut file = FileDescriptorProto::decode(&bytes[..]).ok()?;
            match file.syntax() {
                "" | "proto2" => file.syntax = None,
                "proto3" => {}
                "editions" => lower(&mut file, bytes)?,
                // The library would panic.
                _ => return None,
            }
            // These define options, which no message needs, and which may be newer than the library.
            file.extension.retain(|it| !it.extendee().starts_with(".google.protobuf."));
            file.source_code_info = None;
            self.by_name.insert(file.name().into(), file);
        }
        Some(())
    }

    /// The name of a file that is imported and not there. Each is given once.
    pub fn next_import(&mut self, pool: &DescriptorPool) -> Option<String> {
        let mut imports = self.by_name.values().flat_map(|file| &file.dependency);
        let is_there =
            |name| self.by_name.contains_key(name) || pool.get_file_by_name(name).is_some();
        imports
            .find(|&name| !is_there(name.as_str()) && self.asked_for.insert(name.clone()))
            .cloned()
    }

    /// An import that is still missing counts as empty: servers often lack those that only define options.
    pub fn add_to(mut self, pool: &mut DescriptorPool) -> Option<()> {
        let imports = Vec::from_iter(self.by_name.values().flat_map(|it| it.dependency.clone()));
        for name in imports {
            let empty = FileDescriptorProto { name: Some(name.clone()), ..Default::default() };
            self.by_name.entry(name).or_insert(empty);
        }
        pool.add_file_descriptor_protos(self.by_name.into_values()).ok()
    }
}

/// `bytes` has the features, for which `file` has no fields.
fn lower(file: &mut FileDescriptorProto, bytes: &[u8]) -> Option<()> {
    let kind =
        DescriptorPool::global().get_message_by_name("google.protobuf.FileDescriptorProto")?;
    let whole = DynamicMessage::decode(kind, bytes).ok()?;
    let mut is_proto3 = begin_with_zero(&file.enum_type);
    let mut rest = Vec::from_iter(file.message_type.iter_mut().zip(list(&whole, "message_type")));
    while let Some((message, own)) = rest.pop() {
        let is_entry = |it: &DescriptorProto| it.options.as_ref().is_some_and(|it| it.map_entry());
        let entries = message.nested_type.iter().filter(|it| is_entry(it));
        let entries =
            Vec::from_iter(entries.map(|it| format!(".{}.{}", message.name(), it.name())));
        let in_map = is_entry(message);
        for (field, own) in message.field.iter_mut().zip(list(&own, "field")) {
            let feature = |name| feature(&own, name).or_else(|| feature(&whole, name));
            let is_map = in_map || entries.iter().any(|entry| field.type_name().ends_with(entry));
            if field.r#type() == Type::Message
                && !is_map
                && feature("message_encoding") == Some(DELIMITED)
            {
                field.set_type(Type::Group);
            }
            let is_single = field.label() != Label::Repeated && !in_map;
            field.proto3_optional = Some(is_single && feature("field_presence") != Some(IMPLICIT));
        }
        is_proto3 &= begin_with_zero(&message.enum_type);
        rest.extend(message.nested_type.iter_mut().zip(list(&own, "nested_type")));
    }
    // Only proto3 has fields without presence, and only proto2 has any kind of enum and of name.
    let is_implicit = feature(&whole, "field_presence") == Some(IMPLICIT);
    file.syntax = (is_proto3 && is_implicit).then(|| "proto3".into());
    Some(())
}

fn begin_with_zero(enums: &[EnumDescriptorProto]) -> bool {
    enums.iter().all(|it| it.value.first().is_some_and(|value| value.number() == 0))
}

fn list(holder: &DynamicMessage, name: &str) -> Vec<DynamicMessage> {
    let list = holder.get_field_by_name(name);
    let items = list.iter().filter_map(|list| list.as_list()).flatten();
    items.filter_map(Value::as_message).cloned().collect()
}

fn feature(holder: &DynamicMessage, name: &str) -> Option<i32> {
    let options = holder.get_field_by_name("options")?;
    let features = options.as_message()?.get_field_by_name("features")?;
    features.as_message()?.get_field_by_name(name)?.as_enum_number().filter(|&value| value != 0)
}
