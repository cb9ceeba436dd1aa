#pragma once

// A helper process, and the connection to it. This needs nothing else of the core, so the helper can use it too.

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace quantscope::platform {

/// One end of a connection that carries whole messages.
class Channel {
public:
    explicit Channel(int descriptor) : m_descriptor(descriptor) {}
    /// For a program that a ChildProcess has started.
    static Channel toParent();

    /// These fail if the other end has gone, or on a stop.
    bool send(std::string_view message, const std::stop_token& stop = {}) const;
    std::optional<std::string> receive(const std::stop_token& stop = {}) const;

    /// Ends this process as soon as the other end has gone, whatever it is busy with.
    void exitWhenClosed() const;

private:
    bool waitFor(short event, const std::stop_token& stop) const;
    bool read(char* bytes, std::size_t count, const std::stop_token& stop) const;
    bool write(std::string_view bytes, const std::stop_token& stop) const;

    int m_descriptor;
};

/// A program that runs until this is destroyed. All that it prints goes into `log`.
class ChildProcess {
public:
    ChildProcess(const std::filesystem::path& program, const std::filesystem::path& log);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Why it could not be started, in the system's words. Empty if it runs.
    const std::string& failure() const { return m_failure; }
    Channel channel() const { return Channel(m_descriptor); }
    /// Kills it if it still runs. Returns the name of the signal that had ended it, or its exit code.
    std::string end();

private:
    int m_process = 0;
    int m_descriptor = -1;
    std::string m_failure;
};

/// Loads a shared library for good, and finds a symbol in it. Null on failure, with the cause in `failure`.
void* loadSymbol(const std::filesystem::path& library, const char* name, std::string& failure);
/// The file of the loaded library that holds this address.
std::filesystem::path libraryHolding(const void* address);

/// Only before other threads have started.
void setEnvironmentVariable(const char* name, const char* value);

} // namespace quantscope::platform
