#include "core/base/output_file.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>
#include <cerrno>

namespace flowsieve {

namespace {

bool isPartOf(const QFileInfo& file, const QFileInfo& input)
{
    if (!file.exists()) // an input may be yet to be made, as a new workspace is
        return file.absoluteFilePath() == input.absoluteFilePath();
    return input.exists() && (file.canonicalFilePath() + u'/').startsWith(input.canonicalFilePath() + u'/');
}

[[noreturn]] void throwWriteFailure(const QString& name, const QString& cause)
{
    throw Error({name}, Tr::tr("Cannot write here: %1.").arg(cause));
}

} // namespace

OutputFile::OutputFile(const QString& path, const QStringList& inputs)
    : m_name(path)
{
    constexpr auto streaming = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (path == u"-") {
        m_name = Tr::tr("standard output");
        auto standardOutput = std::make_unique<QFile>();
        standardOutput->open(fileno(stdout), streaming);
        m_file = std::move(standardOutput);
        return;
    }

    const QFileInfo target(path);
    if (std::ranges::any_of(inputs, [&](const QString& input) { return isPartOf(target, QFileInfo(input)); }))
        throw Error({path}, Tr::tr("This file is an input. Choose another name for the output."));
    // A pipe or a device such as /dev/null must be written to, not replaced.
    const bool special = target.exists() && !target.isFile();
    if (special)
        m_file = std::make_unique<QFile>(path);
    else
        m_file = std::make_unique<QSaveFile>(path);
    if (!m_file->open(special ? streaming : QIODevice::WriteOnly))
        fail();
}

void OutputFile::write(std::string_view bytes)
{
    // Qt keeps no cause for a write that a full disk cut short.
    if (m_file->write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        throwWriteFailure(m_name, qt_error_string(errno));
}

void OutputFile::commit()
{
    auto* pending = qobject_cast<QSaveFile*>(m_file.get());
    if (pending && !pending->flush())
        throwWriteFailure(m_name, qt_error_string(errno));
    if (pending && !pending->commit())
        fail();
}

void OutputFile::fail() const
{
    throwWriteFailure(m_name, m_file->errorString());
}

} // namespace flowsieve
