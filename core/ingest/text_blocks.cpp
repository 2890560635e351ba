#include "core/ingest/text_blocks.h"

#include "core/base/tr.h"
#include "core/ingest/input_limits.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace flowsieve {

namespace {

constexpr std::size_t blockBytes = 2 * limits::mebibyte;
constexpr std::size_t nowhere = std::string::npos;

/// A carriage return that stands alone ends a line too. One at the very end may yet get its line feed.
void mendLineEnds(std::string& text)
{
    for (std::size_t at = text.find('\r'); at < text.size() - 1; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n' && text[at + 1] != '\r')
            text[at] = '\n';
    }
}

qint64 countLineFeeds(std::string_view text)
{
    qint64 count = 0;
    for (std::size_t at = text.find('\n'); at != nowhere; at = text.find('\n', at + 1))
        ++count;
    return count;
}

} // namespace

std::string_view LineCursor::take()
{
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    ++number;
    while (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

TextBlocks::TextBlocks(ByteStream& stream)
    : m_stream(stream)
{
    const auto encoding = QStringDecoder::encodingForData(stream.peek());
    if (encoding && encoding != QStringDecoder::Utf8)
        m_decoder.emplace(*encoding);
}

TextBlock TextBlocks::next()
{
    const bool full = fill();
    if (!m_text.empty())
        mendLineEnds(m_text);
    if (m_text.size() > limits::lineBytes && m_text.find('\n') > limits::lineBytes) {
        throw Error({m_stream.name(), m_line},
                    Tr::tr("The line is longer than %1 MiB. A log has one record on each line.")
                        .arg(limits::lineBytes / limits::mebibyte));
    }
    const std::size_t end = m_streamEnded ? m_text.size() : endOfLastRecord();
    TextBlock block{std::exchange(m_text, m_text.substr(end)), m_line, 0, full};
    block.text.resize(end);
    block.lineCount = countLineFeeds(block.text);
    m_line += block.lineCount;
    return block;
}

void TextBlocks::putBack(std::string_view text, qint64 firstLine)
{
    m_text.insert(0, text);
    m_line = firstLine;
}

bool TextBlocks::fill()
{
    if (m_streamEnded)
        return false;
    if (endOfLastRecord() > 0) // text that was put back
        return m_text.size() > blockBytes / 2;

    const std::size_t start = m_text.size();
    m_text.resize(start + blockBytes);
    std::span<char> room = std::span(m_text).subspan(start);
    const QDeadlineTimer deadline(std::chrono::milliseconds(200));
    while (!room.empty() && !m_streamEnded && !deadline.hasExpired()) {
        const std::optional<std::size_t> count = m_stream.read(room);
        m_streamEnded = !count;
        room = room.subspan(count.value_or(0));
    }
    m_text.resize(m_text.size() - room.size());
    if (m_decoder) {
        const QString decoded = m_decoder->decode(std::string_view(m_text).substr(start));
        m_text.replace(start, nowhere, decoded.toStdString());
    }
    return room.empty();
}

std::size_t TextBlocks::endOfLastRecord() const
{
    const std::string_view text = std::string_view(m_text).substr(0, m_text.rfind('\n') + 1);
    if (m_quote == 0 || text.find(m_quote) == nowhere)
        return text.size();

    std::string_view before = text;
    auto quotes = std::ranges::count(before, m_quote);
    for (std::size_t lines = 0; quotes % 2 != 0; ++lines) {
        if (lines == limits::linesPerRecord)
            return text.size(); // a stray quote, not an open cell
        const std::size_t lineStart = before.substr(0, before.size() - 1).rfind('\n') + 1;
        quotes -= std::ranges::count(before.substr(lineStart), m_quote);
        before = before.substr(0, lineStart);
    }
    return before.size();
}

} // namespace flowsieve
