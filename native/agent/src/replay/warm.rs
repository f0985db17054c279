//! Makes the method-handle forms that a class's lambdas and string concatenations will need.
//!
//! A call site itself links only when it runs, but the JDK shares these forms among all sites of
//! one shape. Shapes are erased to `Object` and primitives, so no application code can run.

use jni::{jni_sig, jni_str};
use noak::reader::Class;
use noak::reader::attributes::{BootstrapMethod, BootstrapMethods};
use noak::reader::cpool::{ConstantPool, Index, InvokeDynamic, Item, MethodKind, NameAndType};
use rustc_hash::FxHashSet;

use crate::jvmti::{Argument, Called, Jni, Local, Object, method};

/// The kinds of `DirectMethodHandle`'s forms.
const VIRTUAL: i32 = 0;
const STATIC: i32 = 1;
const SPECIAL: i32 = 2;
const CONSTRUCTOR: i32 = 3;
const INTERFACE: i32 = 4;

/// Stands for a constant that a concatenation's recipe cannot hold itself.
const RECIPE_CONSTANT: char = '\u{2}';

/// Each holds an erased method descriptor.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    /// What leads from a call site to its target.
    Linker(String),
    Direct(String, i32),
    Concatenation(String, String),
}

#[derive(Default)]
pub struct Warmer(FxHashSet<Shape>);

impl Warmer {
    pub fn warm(&mut self, jni: Jni<'_>, name: &str, class: &Object) {
        let bytes = class_file(jni, name, class).unwrap_or_default();
        for shape in shapes_in(&bytes).unwrap_or_default() {
            // The JDK's caches hold a form only while something holds its type, so the reference is never released.
            if self.0.insert(shape.clone()) {
                prepare(jni, &shape).ok().and_then(|holder| jni.global(&holder));
            }
        }
    }
}

/// Fails on JDK 8, which has no `readAllBytes`.
fn class_file<'env>(jni: Jni<'env>, name: &str, class: &Object) -> Called<'env, Vec<u8>> {
    let path = jni.string(&format!("/{}.class", name.replace('.', "/")))?;
    let open = method!("getResourceAsStream", "(Ljava/lang/String;)Ljava/io/InputStream;");
    let stream = jni.call(class, open, &[Argument::Object(&path)])?.object()?;
    let content = jni.call(&stream, method!("readAllBytes", "()[B"), &[]);
    jni.call(&stream, method!("close", "()V"), &[])?;
    jni.bytes(&*content?.object()?)
}

fn prepare<'env>(jni: Jni<'env>, shape: &Shape) -> Called<'env, Local<'env>> {
    let (Shape::Linker(descriptor)
    | Shape::Direct(descriptor, _)
    | Shape::Concatenation(descriptor, _)) = shape;
    let parse = method!(
        "fromMethodDescriptorString",
        "(Ljava/lang/String;Ljava/lang/ClassLoader;)Ljava/lang/invoke/MethodType;"
    );
    let arguments = [Argument::Object(&*jni.string(descriptor)?), Argument::Null];
    let mut method_type =
        jni.call_static(jni_str!("java/lang/invoke/MethodType"), parse, &arguments)?.object()?;
    if !matches!(shape, Shape::Concatenation(..)) {
        method_type = jni
            .call(&method_type, method!("basicType", "()Ljava/lang/invoke/MethodType;"), &[])?
            .object()?;
    }
    match shape {
        Shape::Linker(_) => {
            let link = method!(
                "linkToTargetMethod",
                "(Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/MemberName;"
            );
            jni.call_static(
                jni_str!("java/lang/invoke/Invokers"),
                link,
                &[Argument::Object(&method_type)],
            )?;
        }
        Shape::Direct(_, kind) => {
            let make = method!(
                "preparedLambdaForm",
                "(Ljava/lang/invoke/MethodType;I)Ljava/lang/invoke/LambdaForm;"
            );
            let arguments = [Argument::Object(&method_type), Argument::Int(*kind)];
            jni.call_static(jni_str!("java/lang/invoke/DirectMethodHandle"), make, &arguments)?;
        }
        Shape::Concatenation(_, recipe) => return concatenation(jni, &method_type, recipe),
    }
    Ok(method_type)
}

fn concatenation<'env>(
    jni: Jni<'env>,
    method_type: &Object,
    recipe: &str,
) -> Called<'env, Local<'env>> {
    let caller = jni.jdk_class(jni_str!("java/lang/Object"))?;
    let lookup = jni.construct(
        jni_str!("java/lang/invoke/MethodHandles$Lookup"),
        jni_sig!("(Ljava/lang/Class;)V"),
        &[Argument::Object(&caller)],
    )?;
    let (recipe, no_constants) = (jni.string(recipe)?, jni.array(jni_str!("java/lang/Object"), 0)?);
    let bootstrap = method!(
        "makeConcatWithConstants",
        "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;"
    );
    // The second argument is a name, which the bootstrap ignores.
    let arguments =
        [&*lookup, &*recipe, method_type, &*recipe, &*no_constants].map(Argument::Object);
    jni.call_static(jni_str!("java/lang/invoke/StringConcatFactory"), bootstrap, &arguments)?
        .object()
}

fn shapes_in(class_file: &[u8]) -> Option<Vec<Shape>> {
    let class = Class::new(class_file).ok()?;
    let pool = class.pool();
    let table = class.attributes().find_attribute::<BootstrapMethods<'_>>(pool).ok()??;
    let bootstraps: Vec<_> = table.methods().iter().collect::<Result<_, _>>().ok()?;
    let sites = pool.iter().filter_map(|item| match item {
        Item::InvokeDynamic(site) => {
            shapes_of(pool, site, bootstraps.get(usize::from(site.bootstrap_method_attr))?)
        }
        _ => None,
    });
    Some(sites.flatten().collect())
}

fn shapes_of<'a>(
    pool: &ConstantPool<'a>,
    site: &InvokeDynamic<'a>,
    bootstrap: &BootstrapMethod<'a>,
) -> Option<Vec<Shape>> {
    let (parameters, result) = erase(name_and_type(pool, site.name_and_type)?.1)?;
    let mut shapes = vec![Shape::Linker(format!("({parameters}){result}"))];
    let argument = |index| pool.get(bootstrap.arguments().iter().nth(index)?.ok()?).ok();
    match (
        member(pool, pool.get(bootstrap.method_ref()).ok()?.reference)?.0,
        argument(0),
        argument(1),
    ) {
        ("metafactory" | "altMetafactory", _, Some(Item::MethodHandle(body))) => {
            let (name, descriptor) = member(pool, body.reference)?;
            let (own, result) = erase(descriptor)?;
            shapes.push(Shape::Direct(format!("({parameters}){OBJECT}"), CONSTRUCTOR));
            let with_receiver = format!("({OBJECT}{own}){result}");
            shapes.push(match body.kind {
                MethodKind::InvokeStatic => Shape::Direct(format!("({own}){result}"), STATIC),
                MethodKind::NewInvokeSpecial => {
                    Shape::Direct(format!("({own}){OBJECT}"), CONSTRUCTOR)
                }
                // A lambda's body is private, however the class file says to call it.
                _ if name.starts_with("lambda$") => Shape::Direct(with_receiver, SPECIAL),
                MethodKind::InvokeInterface => Shape::Direct(with_receiver, INTERFACE),
                _ => Shape::Direct(with_receiver, VIRTUAL),
            });
        }
        ("makeConcatWithConstants", Some(Item::String(recipe)), None) => {
            // Only where there is text matters to the shape, not what it says.
            let recipe = pool.get(recipe.string).ok()?.content.chars_lossy();
            let mut outline: Vec<char> =
                recipe.map(|c| if c <= RECIPE_CONSTANT && c != '\0' { c } else { '-' }).collect();
            outline.dedup_by(|one, other| *one == '-' && *other == '-');
            shapes.push(Shape::Concatenation(
                format!("({parameters})Ljava/lang/String;"),
                outline.into_iter().collect(),
            ));
        }
        _ => {}
    }
    Some(shapes)
}

fn member<'a>(pool: &ConstantPool<'a>, index: Index<Item<'a>>) -> Option<(&'a str, &'a str)> {
    match pool.get(index).ok()? {
        Item::MethodRef(method) => name_and_type(pool, method.name_and_type),
        Item::InterfaceMethodRef(method) => name_and_type(pool, method.name_and_type),
        _ => None,
    }
}

fn name_and_type<'a>(
    pool: &ConstantPool<'a>,
    index: Index<NameAndType<'a>>,
) -> Option<(&'a str, &'a str)> {
    let both = pool.get(index).ok()?;
    Some((
        pool.get(both.name).ok()?.content.to_str()?,
        pool.get(both.descriptor).ok()?.content.to_str()?,
    ))
}

const OBJECT: &str = "Ljava/lang/Object;";

/// The parameters and the result of a method descriptor, with `Object` for every reference.
fn erase(descriptor: &str) -> Option<(String, String)> {
    let mut erased = String::new();
    let mut letters = descriptor.strip_prefix('(')?.chars();
    while let Some(first) = letters.next() {
        let element = if first == '[' { letters.find(|&c| c != '[')? } else { first };
        if element == 'L' {
            letters.find(|&c| c == ';')?;
        }
        if matches!(first, '[' | 'L') { erased.push_str(OBJECT) } else { erased.push(first) }
    }
    erased.split_once(')').map(|(parameters, result)| (parameters.to_owned(), result.to_owned()))
}
