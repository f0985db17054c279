//! What the JDK's class list must say of a class: its supertypes, the constants to resolve, and its lambdas.

use crate::bytes::{MAGIC, Reader};
use crate::pool::{CLASS, NAME_AND_TYPE, UTF8, read_constants};
use crate::{Result, RewriteError};

const METHOD_HANDLE: u8 = 15;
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
    pool: Pool<'a>,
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
            return Err(RewriteError::Malformed);
        }
        let mut pool = Pool(vec![(0, &[]); input.u2()?]);
        read_constants(&mut input, pool.0.len(), |index, tag, body| pool.0[index] = (tag, body))?;
        let (_flags, name, superclass) = (input.u2()?, input.u2()?, input.u2()?);
        let interfaces = (0..input.u2()?).map(|_| pool.name(input.u2()?, CLASS));
        let interfaces = interfaces.collect::<Result<_>>()?;
        let _fields = member_names(&mut input, &pool)?;
        let methods = member_names(&mut input, &pool)?;
        let mut bootstraps = Vec::new();
        for _ in 0..input.u2()? {
            let attribute = input.attribute()?;
            if pool.get(attribute.name, UTF8)? == b"BootstrapMethods" {
                bootstraps = read_bootstraps(Reader::new(attribute.body))?;
            }
        }
        let superclass = (superclass != 0).then(|| pool.name(superclass, CLASS)).transpose()?;
        Ok(Self {
            name: pool.name(name, CLASS)?,
            superclass,
            interfaces,
            methods,
            pool,
            bootstraps,
        })
    }

    pub fn has_method(&self, name: &str) -> bool {
        self.methods.contains(&name.as_bytes())
    }

    /// Whether this is one of its names or strings.
    pub fn has_text(&self, text: &str) -> bool {
        self.pool.0.contains(&(UTF8, text.as_bytes()))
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
        let [_, "java/lang/invoke/LambdaMetafactory", "metafactory", _] = pool.handle(factory)?
        else {
            return None;
        };
        let (name, descriptor) = pool.name_and_type(site.u2().ok()?)?;
        let [erased, actual] = [erased, actual].map(|it| pool.name(it, METHOD_TYPE).ok());
        let method @ [call, _, _, target] = pool.handle(target)?;
        Some(Lambda {
            interface: descriptor.rsplit_once(")L")?.1.strip_suffix(';')?,
            words: format!("{name} {descriptor} {} REF_{} {}", erased?, method.join(" "), actual?),
            factory: descriptor,
            call,
            target,
        })
    }
}

/// Each constant's tag and body, by index.
struct Pool<'a>(Vec<(u8, &'a [u8])>);

impl<'a> Pool<'a> {
    fn get(&self, index: usize, kind: u8) -> Result<&'a [u8]> {
        let constant = self.0.get(index).filter(|(tag, _)| *tag == kind);
        constant.map(|&(_, body)| body).ok_or(RewriteError::Malformed)
    }

    fn text(&self, index: usize) -> Result<&'a str> {
        str::from_utf8(self.get(index, UTF8)?).map_err(|_| RewriteError::Unknown("name"))
    }

    /// The text that a constant of this kind refers to.
    fn name(&self, index: usize, kind: u8) -> Result<&'a str> {
        self.text(Reader::new(self.get(index, kind)?).u2()?)
    }

    fn name_and_type(&self, index: usize) -> Option<(&'a str, &'a str)> {
        let mut body = Reader::new(self.get(index, NAME_AND_TYPE).ok()?);
        let mut text = || self.text(body.u2().ok()?).ok();
        Some((text()?, text()?))
    }

    /// The kind of call, and the method's class, name and descriptor.
    fn handle(&self, index: usize) -> Option<[&'a str; 4]> {
        let mut body = Reader::new(self.get(index, METHOD_HANDLE).ok()?);
        let kind = INVOCATIONS.get(usize::from(body.u1().ok()?).checked_sub(5)?)?;
        let mut method = Reader::new(self.0.get(body.u2().ok()?)?.1);
        let class = self.name(method.u2().ok()?, CLASS).ok()?;
        let (name, descriptor) = self.name_and_type(method.u2().ok()?)?;
        Some([kind, class, name, descriptor])
    }
}

fn member_names<'a>(input: &mut Reader, pool: &Pool<'a>) -> Result<Vec<&'a [u8]>> {
    let member = |input: &mut Reader| {
        let (_flags, name, _descriptor) = (input.u2()?, input.u2()?, input.u2()?);
        (0..input.u2()?).try_for_each(|_| input.attribute().map(drop))?;
        pool.get(name, UTF8)
    };
    (0..input.u2()?).map(|_| member(input)).collect()
}

fn read_bootstraps(mut input: Reader) -> Result<Vec<Vec<usize>>> {
    let bootstrap = |input: &mut Reader| {
        let method = input.u2();
        [method].into_iter().chain((0..input.u2()?).map(|_| input.u2())).collect()
    };
    (0..input.u2()?).map(|_| bootstrap(&mut input)).collect()
}
