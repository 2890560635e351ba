#include "core/ingest/declared_layout.h"

#include "core/ingest/input_limits.h"
#include "core/ingest/json_line.h"

#include <algorithm>
#include <unordered_set>

namespace flowsieve {

namespace {

std::optional<Layout> zeekLayout(const TextBlock& head, const Dialects& dialects)
{
    constexpr std::string_view keyword = "#fields";
    for (LineCursor lines{head.text, head.firstLine}; !lines.atEnd();) {
        const std::string_view line = lines.take();
        if (!unpadded(line).empty() && !line.starts_with('#'))
            break;
        if (!line.starts_with(keyword) || line.size() == keyword.size())
            continue;

        Layout layout{.syntax = Layout::Zeek,
                      .punctuation = {line[keyword.size()], 0},
                      .headerLine = std::string(line),
                      .rowsHoldNumbers = false};
        LineCursor fields{unpadded(line.substr(keyword.size() + 1))};
        Cells cells;
        CellSplitter(layout.punctuation).split(fields, cells);
        layout.spacedColumns = splitSpacedTail(cells);
        layout.names = namesIn(cells);
        layout.dialect = dialects.recognise(layout.names);
        layout.startRowsAt(lines, head);
        return layout;
    }
    return std::nullopt;
}

std::optional<Layout> arffLayout(const TextBlock& head, const Dialects& dialects)
{
    static const QRegularExpression attribute(
        QStringLiteral(R"re(^@attribute\s+(?|'([^']*)'|"([^"]*)"|([^\s{]+))\s*(\{?))re"),
        QRegularExpression::CaseInsensitiveOption);
    Layout layout{.syntax = Layout::Arff};
    for (LineCursor lines{head.text, head.firstLine}; !lines.atEnd();) {
        const QString line = printable(unpadded(lines.take()));
        if (const auto match = attribute.match(line); match.hasMatch()) {
            layout.names.append(match.captured(1).simplified());
            if (match.capturedLength(2) > 0)
                layout.nominal.append(layout.names.back());
        } else if (line.startsWith(u"@data", Qt::CaseInsensitive) && !layout.names.isEmpty()) {
            const std::size_t quote = lines.rest.find_first_of("'\"");
            layout.punctuation.quote = quote == std::string_view::npos ? '\'' : lines.rest[quote];
            layout.rowsHoldNumbers = false;
            layout.dialect = dialects.recognise(layout.names);
            layout.startRowsAt(lines, head);
            return layout;
        } else if (!line.isEmpty() && !line.startsWith(u'%') && !line.startsWith(u'@')) {
            break;
        }
    }
    return std::nullopt;
}

/// A record leaves out what is unset, so a closed dialect has its features even if no record shows them yet.
QStringList closedColumns(const Dialect& dialect, const QStringList& keys)
{
    std::unordered_set<const DialectColumn*> seen;
    for (const QString& key : keys)
        seen.insert(dialect.find(key));
    QStringList names;
    for (const DialectColumn& column : dialect.columns) {
        if (column.field.isFeature() || column.field.meaning != Meaning::None || seen.contains(&column))
            names.append(column.field.name);
    }
    return names;
}

std::optional<Layout> jsonLayout(const TextBlock& head, const Dialects& dialects)
{
    Layout layout{.syntax = Layout::JsonLines, .punctuation = {.quote = 0}, .rowsLine = head.firstLine};
    std::unordered_set<std::string> seen;
    std::unordered_set<QString> seenKeys;
    const JsonLineParser::Visitor note = [&](const std::string& key, std::string_view) {
        if (seen.size() <= 2 * limits::columns && seen.insert(key).second
            && seenKeys.insert(toQString(key).toCaseFolded()).second)
            layout.names.append(printable(key));
    };

    JsonLineParser parser;
    std::size_t objects = 0;
    std::size_t others = 0;
    for (LineCursor lines{head.text}; !lines.atEnd() && others <= objects + limits::linesAboveHeader;) {
        if (const std::string_view line = unpadded(lines.take()); !line.empty())
            ++(line.starts_with('{') && parser.parse(line, note) ? objects : others);
    }
    if (layout.names.isEmpty() || 2 * objects < others)
        return std::nullopt;
    layout.dialect = dialects.recognise(layout.names);
    if (layout.dialect && layout.dialect->closed)
        layout.names = closedColumns(*layout.dialect, layout.names);
    return layout;
}

} // namespace

std::optional<Layout> declaredLayout(const TextBlock& head, const Dialects& dialects)
{
    for (const auto layoutOf : {zeekLayout, arffLayout, jsonLayout}) {
        if (std::optional<Layout> layout = layoutOf(head, dialects))
            return layout;
    }
    return std::nullopt;
}

} // namespace flowsieve
