//! The JVM's spellings of class names, turned into the profile's.

/// From modified UTF-8, which is what the JVM uses for every name.
pub fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    simd_cesu8::mutf8::decode_lossy(bytes)
}

/// From a JVMTI signature such as `Ljava/util/Map;`. Arrays and primitives give `None`,
/// and so does the bytecode engine's probe, which is no class of the application's or the JDK's.
pub fn from_signature(signature: &[u8]) -> Option<String> {
    let internal = signature.strip_prefix(b"L")?.strip_suffix(b";")?;
    let internal =
        text((internal != zinit_classfile::probe::CLASS.to_bytes()).then_some(internal)?);
    Some(match internal.rsplit_once(['.', '/']) {
        // A hidden class, from JDK 15 on.
        Some((name, address)) if address.starts_with("0x") => hidden(name, address),
        // A VM-anonymous class ends in its identity hash. Obfuscators use short numbers as names.
        Some((name, hash)) if hash.len() > 3 => match hash.parse::<u32>() {
            Ok(hash) => hidden(name, &format!("{hash:#x}")),
            Err(_) => internal.replace('/', "."),
        },
        _ => internal.replace('/', "."),
    })
}

/// From HotSpot's own symbol, in which a VM-anonymous class has no suffix at all.
pub fn from_symbol(symbol: &[u8]) -> String {
    let internal = text(symbol);
    match internal.rsplit_once('+') {
        Some((name, address)) if address.starts_with("0x") => hidden(name, address),
        _ => internal.replace('/', "."),
    }
}

/// The name without a hidden class's suffix.
pub fn stem(name: &str) -> &str {
    name.split_once('/').map_or(name, |(stem, _)| stem)
}

fn hidden(internal: &str, suffix: &str) -> String {
    format!("{}/{suffix}", internal.replace('/', "."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_jdk_spells_a_hidden_class_the_same_way() {
        assert_eq!(from_signature(b"La/B$$Lambda.0x00c0;").unwrap(), "a.B$$Lambda/0x00c0");
        assert_eq!(from_signature(b"La/B$$Lambda$1/0x00c0;").unwrap(), "a.B$$Lambda$1/0x00c0");
        assert_eq!(from_signature(b"La/B$$Lambda$1/65535;").unwrap(), "a.B$$Lambda$1/0xffff");
        assert_eq!(from_symbol(b"a/B$$Lambda+0x00c0"), "a.B$$Lambda/0x00c0");
    }

    #[test]
    fn ordinary_names_are_only_dotted() {
        assert_eq!(from_signature(b"Ljava/util/Map$Entry;").unwrap(), "java.util.Map$Entry");
        assert_eq!(from_signature(b"La/1;").unwrap(), "a.1");
        assert_eq!(from_signature(b"L\xed\xa0\xb5\xed\xb2\xb3;").unwrap(), "𝒳");
        assert_eq!(from_signature(b"[La/B;"), None);
    }
}
