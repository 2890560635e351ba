#include "core/ingest/inputs.h"

#include "core/base/tr.h"
#include "core/capture/frame_reader.h"
#include "core/ingest/unpack.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>

#include <algorithm>
#include <map>

namespace flowsieve {

namespace {

struct InputFile
{
    QString path;
    bool found = false;
    double weight = 1; ///< Its share of the progress, in bytes.
};

bool nameMatches(const QString& path, const char16_t* pattern)
{
    return path.section(u'/', -1).contains(
        QRegularExpression(QString::fromUtf16(pattern), QRegularExpression::CaseInsensitiveOption));
}

bool isConnLog(const QString& path)
{
    return nameMatches(path, uR"(^conn(_\d.*|\..*)?\.(log|json)\b)");
}

/// What comes with a data set without being data, and might pass for a table.
bool isCompanion(const QString& path)
{
    return nameMatches(
        path,
        uR"(^(\.|readme|licen[cs]e|manifest|conn-summary|std(err|out)\.)|\.(md|html?|xml|py|sh|ipynb|names)$|\.labels\.csv)");
}

QString spreadsheetAdvice()
{
    return Tr::tr("This is a spreadsheet. Save the sheet as CSV.");
}

QStringList logsIn(const QString& folder, const Task& task, std::vector<SkippedFile>& skipped)
{
    QStringList paths;
    for (QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories); entry.hasNext(); task.check())
        paths.append(entry.next());
    if (paths.isEmpty())
        throw Error({folder}, Tr::tr("The folder holds no files."));
    paths.sort();

    QStringList connLogs;
    std::vector<SkippedFile> others;
    for (const QString& path : paths) {
        if (isConnLog(path))
            connLogs.append(path);
        else
            others.push_back({path, Tr::tr("Of Zeek's files, only conn logs hold flows.")});
    }
    if (connLogs.isEmpty())
        return paths;
    skipped.insert(skipped.end(), others.begin(), others.end());
    return connLogs;
}

/// The time of the first packet, if the file is a capture.
std::optional<double> startOfCapture(const QString& path, const Task& task)
{
    std::optional<double> start;
    try {
        Task peeking(task.stopToken());
        FileStream file(path, peeking);
        unpack(file, [&](ByteStream& stream) {
            if (capture::isCapture(stream.peek())) {
                capture::Glossary glossary;
                capture::FrameReader reader(path, std::bind_front(&ByteStream::waitAndRead, &stream),
                                            glossary);
                if (const auto frames = reader.next(); !frames.empty())
                    start = capture::secondsOf(frames.front().time);
            }
            throw NotALog(path, {});
        });
    } catch (const Error&) { // either seen enough, or a fault that reading the file will report
        return start;
    }
    return start;
}

/// The names of a rotated series need not sort by time: cap10 comes before cap2, conn.log.1 is older than
/// conn.log, and a ring starts anywhere.
void putInOrderOfTime(std::vector<InputFile>& files, const StartOfLog& startOfLog, const Task& task)
{
    std::vector<InputFile*> places;
    std::multimap<double, InputFile> dated;
    for (InputFile& file : files) {
        if (file.path == u"-" || !QFileInfo(file.path).isFile()) // a pipe cannot be read twice
            continue;
        std::optional<double> start = startOfCapture(file.path, task);
        if (!start && startOfLog)
            start = startOfLog(file.path);
        if (start) {
            places.push_back(&file);
            dated.emplace(*start, file);
        }
    }
    for (auto place = places.begin(); const auto& [start, file] : dated)
        **place++ = file;
}

std::vector<InputFile> filesOf(const QStringList& paths, const Task& task, std::vector<SkippedFile>& skipped)
{
    std::vector<InputFile> files;
    QSet<QString> seen;
    for (const QString& path : paths) {
        const bool isFolder = path != u"-" && QFileInfo(path).isDir();
        for (const QString& file : isFolder ? logsIn(path, task, skipped) : QStringList{path}) {
            const QFileInfo info(file);
            if (info.isFile() && seen.contains(info.canonicalFilePath()))
                skipped.push_back({file, Tr::tr("The same file is read only once.")});
            else
                files.push_back({file, isFolder, double(std::max<qint64>(info.size(), 1))});
            seen.insert(info.canonicalFilePath());
        }
    }
    return files;
}

/// What to say about the files that people bring and that are no logs in text.
std::optional<QString> adviceFor(std::string_view start)
{
    using namespace std::string_view_literals;
    const auto startsWith = [&](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(signatures,
                                   [&](std::string_view signature) { return start.starts_with(signature); });
    };
    if (start.empty())
        return Tr::tr("The file is empty.");
    if (startsWith({"\x0C\xA5", "\xA5\x0C"}))
        return Tr::tr("This is a binary nfdump file. Convert it with “nfdump -r FILE -o csv > flows.csv”.");
    if (startsWith({"Date first seen", "Date flow start"})
        && start.find("Addr:Port") != std::string_view::npos)
        return Tr::tr("This is nfdump's text for reading, which rounds its numbers. Export the flows with "
                      "“nfdump -r FILE -o csv > flows.csv”.");
    if (startsWith({"PAR1\x15"}))
        return Tr::tr("This is a Parquet file. Export it as CSV.");
    if (startsWith({"\xD0\xCF\x11\xE0"}))
        return spreadsheetAdvice();
    if (startsWith({"SQLite format 3\0"sv}))
        return Tr::tr("This is a database or a workspace, not a flow log.");

    const auto isControl = [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; };
    if (!QStringDecoder::encodingForData(start)
        && 20 * std::ranges::count_if(start, isControl) > std::ssize(start))
        return Tr::tr("This is a binary file, not a flow log in text such as CSV or JSON lines.");
    return std::nullopt;
}

} // namespace

NotALog::NotALog(const QString& file, const QString& why)
    : Error({file}, why)
    , reason(why)
{}

void forEachInput(const QStringList& paths, Task& task, std::vector<SkippedFile>& skipped,
                  const std::function<void(ByteStream&, bool)>& visit, const StartOfLog& startOfLog)
{
    const auto attempt = [&](const QString& name, bool found, const std::function<void()>& read) {
        try {
            if (found && isCompanion(name))
                throw NotALog(name, Tr::tr("The name is not that of a log."));
            if (nameMatches(name, uR"(\.(xls[xmb]|ods)$)"))
                throw NotALog(name, spreadsheetAdvice());
            read();
        } catch (const NotALog& refusal) {
            if (!found)
                throw;
            skipped.push_back({name, refusal.reason});
        }
    };

    std::vector<InputFile> files = filesOf(paths, task, skipped);
    if (files.size() > 1)
        putInOrderOfTime(files, startOfLog, task);
    double totalWeight = 0;
    for (const InputFile& file : files)
        totalWeight += file.weight;
    for (const InputFile& input : files) {
        Task part = task.part(input.weight / totalWeight);
        attempt(input.path, input.found, [&] {
            FileStream file(input.path, part);
            unpack(file, [&](ByteStream& stream) {
                if (stream.name() == file.name())
                    visit(stream, input.found);
                else
                    attempt(stream.name(), true, [&] { visit(stream, true); });
            });
        });
    }
}

void requireText(ByteStream& stream)
{
    if (const std::optional<QString> advice = adviceFor(stream.peek()))
        throw NotALog(stream.name(), *advice);
}

} // namespace flowsieve
