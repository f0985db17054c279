/* Calls back into Java in a loop. Each call passes through HotSpot's call stub. */
#include <jni.h>

JNIEXPORT void JNICALL Java_Upcalls_callBack(JNIEnv *env, jclass upcalls, jint count) {
    jmethodID tick = (*env)->GetStaticMethodID(env, upcalls, "tick", "()V");
    for (jint i = 0; i < count; i++) {
        (*env)->CallStaticVoidMethod(env, upcalls, tick);
    }
}
