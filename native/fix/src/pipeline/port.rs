//! Keeps the build's port out of what is shipped, since production may have another.

use zinit_protocol::Moment;

use super::Pipeline;

impl Pipeline<'_> {
    /// `listen` is the same moment as `listen:PORT` for the first port. For a later one it would come earlier than was
    /// proven, so that port stays, and the agent says so if it waits for it in vain.
    pub(super) fn moment_to_ship(&self) -> Moment {
        let moment = self.moment();
        let is_of_first_port = *moment == Moment::Listen(self.first.run.progress.first_port);
        if is_of_first_port { Moment::Listen(None) } else { moment.clone() }
    }
}
