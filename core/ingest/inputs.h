// From the paths that a user names to the streams of plain bytes in them: folders searched, files unpacked.
#pragma once

#include "core/ingest/byte_stream.h"
#include "core/ingest/import_summary.h"

#include <functional>

namespace flowsieve {

/// A file that holds no flows. It ends the import if the user named it, and is skipped if it was only found.
class NotALog : public Error
{
public:
    NotALog(const QString& file, const QString& why);

    QString reason;
};

/// When a log file's rows begin, in seconds since 1970. Nothing if it does not say.
using StartOfLog = std::function<std::optional<double>(const QString& path)>;

/// Calls `visit` with each stream, and whether it was found in a folder or an archive and not named itself.
/// Those that are passed over by name, or for which `visit` throws NotALog, are added to `skipped`. Files
/// that tell when they begin are visited in that order.
void forEachInput(const QStringList& paths, Task& task, std::vector<SkippedFile>& skipped,
                  const std::function<void(ByteStream&, bool found)>& visit,
                  const StartOfLog& startOfLog = {});

/// Throws NotALog, with what to do, if the first bytes are not those of a log in text.
void requireText(ByteStream& stream);

} // namespace flowsieve
