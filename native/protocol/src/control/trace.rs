//! What initializers touched. These are facts without a verdict, and they hold none of the application's values.

use serde::{Deserialize, Serialize};

/// A place in [`Trace::classes`].
pub type ClassNumber = usize;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Trace {
    /// The JDK's vendor and version, with all its alterations.
    pub jdk: String,
    /// The first agent or option under which a class may run other code than its file or the JDK has.
    pub alteration: Option<String>,
    /// Every class that the JVM had loaded.
    pub classes: Vec<TracedClass>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TracedClass {
    /// Without a hidden class's suffix.
    pub name: String,
    pub is_of_jdk: bool,
    pub is_hidden: bool,
    pub is_wanted: bool,
    /// The application looked up its fields, which is how a final one comes to be written.
    pub is_reflected: bool,
    pub is_interface: bool,
    pub has_default_methods: bool,
    /// It was initialized before the application began.
    pub is_primordial: bool,
    /// It was first loaded when the load had ended, on the trace's own account.
    pub is_loaded_by_trace: bool,
    /// The direct ones.
    pub supertypes: Vec<ClassNumber>,
    /// The CRC-32 of its class file, for a class outside the JDK that a finished initializer came across.
    pub checksum: Option<u32>,
    /// Its loader has defined it from other bytes than those of that file.
    pub is_rewritten: bool,
    /// `None` if it has none.
    pub initializer: Option<Initializer>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Initializer {
    /// In order, each once. Those of the initializers that it caused stand with their own classes.
    pub touches: Vec<Touch>,
    /// The loaded classes that the code which ran names, as types or as owners of static members.
    pub mentions: Vec<ClassNumber>,
    /// The bytes that it took from the heap, apart from loading, linking and other initializers.
    pub allocated: u64,
    pub ending: Ending,
}

/// Why an initializer's touches end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It never ran, or did so before the trace began.
    #[default]
    Unseen,
    Returned,
    Threw,
    /// It still ran when the trace was taken, or tried to end the JVM.
    Unfinished,
    /// Nothing is followed after its last touch: a last stop point, a field outside the JDK that is not final, or an
    /// initializer whose own trace was cut.
    Cut,
    OverBudget,
    /// The JVM's events did not add up.
    Lost,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Touch {
    pub kind: TouchKind,
    pub member: Member,
    /// The class whose code did it. For a native method it is the nearest one other than that method's own.
    pub by: ClassNumber,
    /// The method through which code outside the JDK had entered the JDK, if it had.
    pub through: Option<Member>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Member {
    pub class: ClassNumber,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TouchKind {
    /// The first method of its class that ran, which may be the class's initializer.
    Runs,
    /// A native method or a stop point, with the name that it was asked for.
    Calls(Option<String>),
    /// A stop point handed out one or all of this enum's constants. `None` if there was none.
    Receives(Option<(ClassNumber, Shape)>),
    /// Another class's static field. The shape is that of a final field's object.
    Reads {
        is_final: bool,
        is_synthetic: bool,
        is_initialized: bool,
        shape: Option<Shape>,
    },
    Writes,
    /// Loading a class ran this method, which is no part of the loader.
    RunsInLoading,
    /// This method ended in an exception.
    Throws,
    /// This method takes a monitor that another thread could hold.
    Locks,
    /// This method has a call site or a constant that the named class may link. That runs only for the first caller.
    LinksBy(String),
}

/// All that can be reached from an object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shape {
    /// The classes outside the JDK whose final fields are in it.
    pub holders: Vec<ClassNumber>,
    /// The first thing in it that can be changed.
    pub changeable: Option<Changeable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Changeable {
    /// The object is itself an array that is not empty, and nothing in it can be changed.
    OwnElements,
    /// Such an array lies deeper.
    Array,
    Field(Member),
    /// It is too large to look through.
    Unknown,
}

impl Initializer {
    /// All that it came across, with repeats.
    pub fn classes(&self) -> impl Iterator<Item = ClassNumber> {
        let touched = self.touches.iter().map(|touch| {
            if let TouchKind::Receives(Some((class, _))) = touch.kind {
                class
            } else {
                touch.member.class
            }
        });
        touched.chain(self.mentions.iter().copied())
    }
}

impl Trace {
    /// As `package.Class.member`.
    pub fn name_of(&self, member: &Member) -> String {
        format!("{}.{}", self.classes[member.class].name, member.name)
    }
}
