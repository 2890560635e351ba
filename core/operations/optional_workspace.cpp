#include "core/operations/optional_workspace.h"

#include "core/base/error.h"

#include <QFileInfo>

namespace flowsieve {

OptionalWorkspace::OptionalWorkspace(const Context& context, const Task& task)
    : m_path(context.workspace)
    , m_stop(task.stopToken())
{
    const QFileInfo file(m_path);
    if (file.size() > 0 || (*this && context.opening == Workspace::Existing))
        m_workspace.emplace(m_path, context.opening, m_stop).clearAbandoned();
    else if (*this && !QFileInfo(file.absolutePath()).isWritable())
        throw Error({m_path}, Tr::tr("The workspace cannot be made: its folder is missing or read-only."));
}

Workspace& OptionalWorkspace::operator*()
{
    return m_workspace ? *m_workspace : m_workspace.emplace(m_path, Workspace::CreateIfMissing, m_stop);
}

StageCache::Lookup OptionalWorkspace::stages()
{
    return m_workspace ? stagesIn(*m_workspace) : StageCache::Lookup();
}

} // namespace flowsieve
