package dev.archery.judge.run;

import java.util.Locale;
import java.util.Set;

/**
 * The variables that a solution and its tools inherit. Any other could hold a secret, which a report would publish if the
 * solution printed it, or a setting for other work, under which a right solution could fail.
 */
final class Environment {
    /** Each is named in full, since a prefix such as {@code NODE_} also matches {@code NODE_AUTH_TOKEN}. */
    private static final Set<String> NEEDED = Set.of(String.join(
                    " ",
                    // Any system
                    "PATH HOME USER LOGNAME LANG LC_ALL LC_CTYPE XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME",
                    "LOCPATH LD_LIBRARY_PATH DYLD_LIBRARY_PATH SDKROOT DEVELOPER_DIR",
                    // Windows
                    "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT OS TEMP TMP USERPROFILE APPDATA LOCALAPPDATA",
                    "PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) PROCESSOR_ARCHITECTURE",
                    // Where a language and its packages are
                    "JAVA_HOME KOTLIN_HOME CLASSPATH PYTHONHOME PYTHONPATH PYTHONUSERBASE NODE_PATH GOROOT GOPATH GOCACHE",
                    "DOTNET_ROOT MONO_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH INCLUDE LIB",
                    "GEM_HOME GEM_PATH RUBYLIB CARGO_HOME RUSTUP_HOME",
                    // What .NET needs to start where its runtime is elsewhere, or ICU is missing or of another version
                    "DOTNET_ROOT_X64 DOTNET_ROOT_ARM64 DOTNET_CLI_HOME DOTNET_SYSTEM_GLOBALIZATION_INVARIANT",
                    "DOTNET_SYSTEM_GLOBALIZATION_APPLOCALICU CLR_ICU_VERSION_OVERRIDE",
                    // Which version of a language
                    "CONDA_PREFIX VIRTUAL_ENV PYENV_ROOT PYENV_VERSION RBENV_ROOT RBENV_VERSION NODENV_VERSION VOLTA_HOME",
                    "NODENV_ROOT GOENV_ROOT GOENV_VERSION PY_PYTHON SWIFTLY_HOME_DIR TOOLCHAINS ASDF_DIR ASDF_DATA_DIR",
                    "ASDF_PYTHON_VERSION ASDF_NODEJS_VERSION ASDF_GOLANG_VERSION ASDF_KOTLIN_VERSION MISE_DATA_DIR")
            .split(" ", -1));

    private Environment() {}

    /** Windows ignores the case of a name. */
    static boolean isNeeded(String name) {
        return NEEDED.contains(Tools.WINDOWS ? name.toUpperCase(Locale.ROOT) : name);
    }
}
