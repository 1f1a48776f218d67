/** What runs in the child process beside a Java solution. It uses nothing but the JDK, and is no API. */
@NullMarked
package dev.archery.judge.driver;

import org.jspecify.annotations.NullMarked;
