/* An agent that takes a JVMTI environment and does nothing: the least that any agent costs. */
#include <jvmti.h>

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM *vm, char *options, void *reserved) {
    void *env;
    (void)options;
    (void)reserved;
    return (*vm)->GetEnv(vm, &env, JVMTI_VERSION_1_2);
}
