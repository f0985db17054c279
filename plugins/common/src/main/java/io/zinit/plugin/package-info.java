/**
 * What the Maven and the Gradle plugin share, and each compiles into its own jar. It is no API.
 *
 * <p>A {@link io.zinit.plugin.Job} lays the packaged {@link io.zinit.plugin.Application} out as production will have
 * it, runs the CLI that the jar carries on that, and puts the result into the {@link io.zinit.plugin.ShippedFolder}.
 */
package io.zinit.plugin;
