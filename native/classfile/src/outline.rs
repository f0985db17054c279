//! What the JDK's class list must say of a class: its supertypes, the constants to resolve, and its lambdas.

use crate::bytes::{MAGIC, Reader};
use crate::pool::{CLASS, Constants, METHOD_HANDLE, UTF8};
use crate::{ClassFileError, Result};

const METHOD_TYPE: u8 = 16;
const INVOKE_DYNAMIC: u8 = 18;
/// By the number that JVMS 5.4.3.5 gives each, from 5 on.
const INVOCATIONS: [&str; 5] =
    ["invokeVirtual", "invokeStatic", "invokeSpecial", "newInvokeSpecial", "invokeInterface"];

/// Its names are internal ones.
pub struct Outline<'a> {
    pub name: &'a str,
    pub superclass: Option<&'a str>,
    pub interfaces: Vec<&'a str>,
    pub methods: Vec<&'a [u8]>,
    pool: Constants<'a>,
    /// Each is the method's handle, and then its arguments.
    bootstraps: Vec<Vec<usize>>,
}

/// A call site of `LambdaMetafactory.metafactory`.
pub struct Lambda<'a> {
    /// The interface that it implements.
    pub interface: &'a str,
    /// The call site's name and descriptor, then the bootstrap arguments, as `@lambda-proxy` spells them.
    pub words: String,
    /// The descriptor of the call site, whose parameters the lambda captures.
    pub factory: &'a str,
    /// How its method is called, such as `invokeStatic`, and that method's descriptor.
    pub call: &'a str,
    pub target: &'a str,
}

impl<'a> Outline<'a> {
    pub fn read(class: &'a [u8]) -> Result<Self> {
        let mut input = Reader::new(class);
        if input.take(8)?[..4] != MAGIC {
            return Err(ClassFileError::Malformed);
        }
        let pool = Constants::read_from(input.u2()?, &mut input)?;
        let class_name = |index| utf8(pool.name(index, CLASS)?);
        let (_flags, name, superclass) = (input.u2()?, input.u2()?, input.u2()?);
        let interfaces = (0..input.u2()?).map(|_| class_name(input.u2()?));
        let interfaces = interfaces.collect::<Result<_>>()?;
        let _fields = input.member_names()?;
        let methods = input.member_names()?.into_iter().map(|name| pool.text(name)).collect();
        let mut bootstraps = Vec::new();
        for _ in 0..input.u2()? {
            let attribute = input.attribute()?;
            if pool.get(attribute.name, UTF8)? == b"BootstrapMethods" {
                bootstraps = read_bootstraps(Reader::new(attribute.body))?;
            }
        }
        let superclass = (superclass != 0).then(|| class_name(superclass)).transpose()?;
        Ok(Self { name: class_name(name)?, superclass, interfaces, methods, pool, bootstraps })
    }

    pub fn has_method(&self, name: &str) -> bool {
        self.methods.contains(&name.as_bytes())
    }

    /// Whether this is one of its names or strings.
    pub fn has_text(&self, text: &str) -> bool {
        self.pool.has_text(text.as_bytes())
    }

    /// The indices of its references to classes, fields and methods, and of its call sites.
    pub fn references(&self) -> impl Iterator<Item = usize> {
        let constants = self.pool.0.iter().enumerate();
        constants
            .filter(|(_, (tag, _))| matches!(*tag, CLASS | 9..=11 | INVOKE_DYNAMIC))
            .map(|it| it.0)
    }

    pub fn lambdas(&self) -> impl Iterator<Item = Lambda<'a>> {
        let sites = self.pool.0.iter().filter(|(tag, _)| *tag == INVOKE_DYNAMIC);
        sites.filter_map(|(_, site)| self.lambda(Reader::new(site)))
    }

    fn lambda(&self, mut site: Reader) -> Option<Lambda<'a>> {
        let pool = &self.pool;
        let &[factory, erased, target, actual] = &self.bootstraps.get(site.u2().ok()?)?[..] else {
            return None;
        };
        let handle = |index| pool.handle(pool.get(index, METHOD_HANDLE).ok()?).ok();
        let (_, [b"java/lang/invoke/LambdaMetafactory", b"metafactory", _]) = handle(factory)?
        else {
            return None;
        };
        let [name, descriptor] = all_utf8(pool.name_and_type(site.u2().ok()?).ok()?)?;
        let [erased, actual] =
            [erased, actual].map(|it| pool.name(it, METHOD_TYPE).and_then(utf8).ok());
        let (kind, method) = handle(target)?;
        let call = INVOCATIONS.get(usize::from(kind).checked_sub(5)?)?;
        let method @ [_, _, target] = all_utf8(method)?;
        Some(Lambda {
            interface: descriptor.rsplit_once(")L")?.1.strip_suffix(';')?,
            words: format!(
                "{name} {descriptor} {} REF_{call} {} {}",
                erased?,
                method.join(" "),
                actual?
            ),
            factory: descriptor,
            call,
            target,
        })
    }
}

fn all_utf8<const N: usize>(texts: [&[u8]; N]) -> Option<[&str; N]> {
    texts.into_iter().flat_map(utf8).collect::<Vec<_>>().try_into().ok()
}

fn utf8(text: &[u8]) -> Result<&str> {
    str::from_utf8(text).map_err(|_| ClassFileError::Unknown("name"))
}

fn read_bootstraps(mut input: Reader) -> Result<Vec<Vec<usize>>> {
    let bootstrap = |input: &mut Reader| {
        let method = input.u2();
        [method].into_iter().chain((0..input.u2()?).map(|_| input.u2())).collect()
    };
    (0..input.u2()?).map(|_| bootstrap(&mut input)).collect()
}
