#pragma once

// Private to this folder.

#include "core/backend/protocol.h"
#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/progress.h"

namespace quantscope {

/// One quantscope-runner, which ends with this object.
class RunnerProcess {
public:
    /// Sends it the request that loads a model, and fails as ask() does. What it prints goes into a file in `folder`.
    RunnerProcess(const Path& folder, const protocol::Object& loading, const Progress& progress);

    /// Its answer to that request.
    const protocol::Object& description() const { return m_description; }

    /// Fails, with the cause alone, if the runtime refuses or crashes. On a stop it is killed at once.
    protocol::Object ask(const protocol::Object& request, const Progress& progress);

private:
    TemporaryFile m_log;
    platform::ChildProcess m_process;
    protocol::Object m_description;
};

} // namespace quantscope
