package dev.archery.web;

import java.util.List;
import java.util.Map;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Turns maps, lists, numbers and strings into the plain values that can pass between workers. */
final class Js {
    private Js() {}

    static JSObject of(Object value) {
        if (value instanceof Map<?, ?> map) {
            JSMapLike<JSObject> object = JSObjects.create();
            map.forEach((key, item) -> object.set(key.toString(), of(item)));
            return object;
        } else if (value instanceof List<?> list) {
            JSArray<JSObject> array = new JSArray<>();
            list.forEach(item -> array.push(of(item)));
            return array;
        } else if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        }
        return value instanceof Boolean flag ? JSBoolean.valueOf(flag) : JSString.valueOf(value.toString());
    }
}
