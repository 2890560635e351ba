#include "core/ingest/frame_labels.h"

#include "core/base/tr.h"
#include "core/capture/label_file_name.h"
#include "core/ingest/cell_splitter.h"
#include "core/ingest/cell_text.h"
#include "core/ingest/inputs.h"
#include "core/ingest/unpack.h"

#include <QFileInfo>

#include <algorithm>
#include <charconv>
#include <map>

namespace flowsieve {

namespace {

std::optional<std::int64_t> frameNumberIn(std::string_view cell)
{
    cell = unpadded(cell);
    std::int64_t number = -1;
    const bool isWhole = std::from_chars(cell.begin(), cell.end(), number).ptr == cell.end();
    return isWhole && number >= 0 && number < (1LL << 62) ? std::optional(number) : std::nullopt;
}

/// Which cells of a label file's rows say what.
struct LabelColumns
{
    std::optional<std::size_t> frame; ///< Without it, there is one row for each frame.
    std::optional<std::size_t> label; ///< Without it, the last cell.
    std::optional<std::size_t> className;
    bool isHeader = false;

    static LabelColumns of(const Cells& firstRow)
    {
        const auto named = [&](const QStringList& keys) -> std::optional<std::size_t> {
            const auto found = std::ranges::find_if(
                firstRow, [&](std::string_view cell) { return keys.contains(nameKey(toQString(cell))); });
            return found == firstRow.end() ? std::nullopt
                                           : std::optional<std::size_t>(found - firstRow.begin());
        };
        if (firstRow.size() > 1 && frameNumberIn(firstRow.front()))
            return {.frame = 0};
        LabelColumns columns{
            named({"frame", "framenumber", "frameno", "packet", "packetnumber", "no", "number", "index"}),
            named({"label", "isattack"}), named({"class", "attack", "attackname", "attacktype", "category"})};
        if (!columns.frame && firstRow.size() > 1 && unpadded(firstRow.front()).empty())
            columns.frame = 0;
        if (!columns.label)
            columns.label = columns.className;
        columns.isHeader = columns.frame || columns.label;
        return columns;
    }
};

using LabelRowSink =
    std::function<void(std::int64_t frame, std::string_view label, std::string_view className)>;

/// The separator that comes first in the line.
char separatorOf(std::string_view line)
{
    const std::size_t position = line.find_first_of(",;\t|");
    return position == std::string_view::npos ? ',' : line[position];
}

void readLabelRows(ByteStream& stream, const LabelRowSink& sink)
{
    requireText(stream);
    std::optional<CellSplitter> splitter;
    std::optional<LabelColumns> columns;
    std::int64_t rows = 0;
    Cells cells;
    for (TextBlocks blocks(stream); !blocks.atEnd();) {
        const TextBlock block = blocks.next();
        for (LineCursor lines{block.text, block.firstLine}; !lines.atEnd(); cells.clear()) {
            const Place place{stream.name(), lines.number};
            LineCursor line{unpadded(lines.take())};
            if (line.rest.find_first_not_of(",;\t| ") == std::string_view::npos || line.rest.starts_with('#'))
                continue;
            if (!splitter)
                splitter.emplace(Punctuation{separatorOf(line.rest)});
            splitter->release();
            const bool isWhole = splitter->split(line, cells);
            if (isWhole && !columns && columns.emplace(LabelColumns::of(cells)).isHeader)
                continue;

            const auto cell = [&](std::size_t position) {
                return position < cells.size() ? cells[position] : "";
            };
            const auto frame = !isWhole         ? std::nullopt
                               : columns->frame ? frameNumberIn(cell(*columns->frame))
                                                : ++rows;
            if (!frame || cells.size() == (columns->frame ? 1 : 0)
                || (!columns->isHeader && !columns->frame && cells.size() > 1))
                throw Error(
                    place,
                    Tr::tr("Expected a frame number and then a label, such as “17,1” or “17,Replay”."));
            const std::size_t label = columns->label.value_or(cells.size() - 1);
            sink(*frame, cell(label), cell(columns->className.value_or(label)));
        }
    }
}

} // namespace

std::optional<QString> labelFileBeside(const QString& capture)
{
    for (const char* ending : {"", ".gz"}) {
        if (QString path = capture::labelFileNameFor(capture) + ending; QFileInfo(path).isFile())
            return path;
    }
    return std::nullopt;
}

FrameLabels::FrameLabels(const QString& path, const LabelRules& rules, capture::Glossary& glossary,
                         const Task& task)
    : m_path(path)
    , m_benign{Label::Benign, glossary.classes.intern("Benign")}
{
    std::map<std::pair<std::string, std::string>, capture::Marking> markings;
    const auto add = [&](std::int64_t frame, std::string_view labelCell, std::string_view classCell) {
        const auto [known, isNew] = markings.try_emplace({std::string(labelCell), std::string(classCell)});
        if (isNew) {
            const Label label = rules.understand(labelCell);
            known->second = {label,
                             glossary.classes.intern(classNameOf(label, labelCell, classCell).toStdString())};
        }
        m_entries.push_back({frame, known->second});
    };
    Task reading(task.stopToken());
    FileStream file(path, reading);
    unpack(file, [&](ByteStream& stream) { readLabelRows(stream, add); });

    std::ranges::stable_sort(m_entries, {}, &Entry::frame);
    if (!m_entries.empty() && m_entries.front().frame == 0) { // a row index, not Wireshark's number
        for (Entry& entry : m_entries)
            ++entry.frame;
    }
    m_listsOnlyAttacks = std::ranges::all_of(
        m_entries, [](const Entry& entry) { return entry.marking.label == Label::Attack; });
}

void FrameLabels::mark(capture::Packet& packet)
{
    ++m_framesSeen;
    const std::size_t first = m_next;
    for (; m_next < m_entries.size() && m_entries[m_next].frame == m_framesSeen; ++m_next) {
        if (packet.marking.label != Label::Attack)
            packet.marking = m_entries[m_next].marking;
    }
    if (!m_listsOnlyAttacks)
        return;

    // Such a list has only what the attacker sent. The answers are no attacks, but neither are they normal.
    const bool isListed = m_next > first;
    const capture::Heading heading = capture::Heading::of(packet);
    const auto* attacking = packet.isIp() ? m_attacking.find(heading.key) : nullptr;
    if (!isListed && !(attacking && (*attacking)[!heading.fromLower]))
        packet.marking = m_benign;
    if (attacking || (isListed && packet.isIp()))
        m_attacking[heading.key][heading.fromLower] = isListed;
}

std::optional<QString> FrameLabels::misfit() const
{
    const std::int64_t last = m_entries.empty() ? 0 : m_entries.back().frame;
    if (last == m_framesSeen || (last < m_framesSeen && m_listsOnlyAttacks))
        return std::nullopt;
    return Tr::tr(
               "%1 labels frames up to number %2, but there are %3. Check that it belongs to this capture.")
        .arg(m_path, QString::number(last), QString::number(m_framesSeen));
}

} // namespace flowsieve
