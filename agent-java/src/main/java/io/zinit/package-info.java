/**
 * Lets an application talk to the zinit agent in its own JVM. Start at {@link io.zinit.Zinit}.
 */
package io.zinit;
