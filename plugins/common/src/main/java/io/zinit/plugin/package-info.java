/**
 * What the Maven and the Gradle plugin share, and each compiles into its own jar. It is no API.
 *
 * <p>A {@link io.zinit.plugin.Fix} lays the packaged {@link io.zinit.plugin.Application} out as production will have
 * it, and runs the CLI that the jar carries on that.
 */
package io.zinit.plugin;
