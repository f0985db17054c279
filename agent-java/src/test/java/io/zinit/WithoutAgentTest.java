package io.zinit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Paths;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.Test;

class WithoutAgentTest {
    @Test
    void everyCallSaysThatItDidNothing() {
        assertFalse(Zinit.isActive());
        assertFalse(Zinit.markLoadStart());
        assertFalse(Zinit.dump());
        assertFalse(Zinit.awaitReplay(ChronoUnit.FOREVER.getDuration()));

        ReplayResult result = Zinit.replay(Paths.get("app.list"));
        assertEquals(ReplayResult.Status.NO_AGENT, result.status());
        assertEquals(0, result.initialized());
        assertTrue(result.failures().isEmpty());
        assertEquals("NO_AGENT: the zinit agent is not loaded", result.toString());
    }

    @Test
    void nullIsRefusedAsItIsWithTheAgent() {
        assertThrows(NullPointerException.class, () -> Zinit.replay(null));
        assertThrows(NullPointerException.class, () -> Zinit.awaitReplay(null));
    }

    @Test
    void anyDurationIsATimeout() {
        assertEquals(0, Zinit.saturatedMillis(Duration.ofSeconds(-1)));
        assertEquals(1500, Zinit.saturatedMillis(Duration.ofMillis(1500)));
        assertEquals(Long.MAX_VALUE, Zinit.saturatedMillis(ChronoUnit.FOREVER.getDuration()));
    }
}
