// Where an operation keeps its work, if anywhere. The file is made only when there is something to keep, so
// work that fails leaves nothing behind.
#pragma once

#include "core/workspace/runs.h"

namespace flowsieve {

/// What every operation is told besides its own inputs.
struct Context
{
    QString workspace; ///< Empty: keep nothing.
    int threads = 0;   ///< 0: every core.
    Workspace::Opening opening = Workspace::CreateIfMissing;
};

class OptionalWorkspace
{
public:
    /// Throws at once, not after the work, if the file is something else, or is missing and cannot or may not
    /// be made.
    OptionalWorkspace(const Context& context, const Task& task);

    explicit operator bool() const { return !m_path.isEmpty(); }
    Workspace& operator*();
    bool exists() const { return m_workspace.has_value(); }

    /// Finds the stages of earlier runs, if there are any.
    StageCache::Lookup stages();

private:
    QString m_path;
    std::stop_token m_stop;
    std::optional<Workspace> m_workspace;
};

} // namespace flowsieve
