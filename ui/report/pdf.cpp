#include "ui/report/pdf.h"

#include "core/base/tr.h"
#include "ui/report/markup.h"
#include "ui/theme/text.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextDocument>

#include <deque>

namespace flowsieve::report {

namespace {

// In pixels, at 96 to the inch.
constexpr QPointF corner(57, 52);
constexpr double pageHeight = 1000;
constexpr double footerTop = pageHeight + 20;
constexpr double blockGap = 9;
constexpr double sectionGap = 22;

QFont reportFont(int pixels)
{
    QFont font({"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans"});
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping puts variants of "-" and ":" between digits, which stand for no character when text is copied.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// A block that is laid out, and can be painted one page at a time.
class SetBlock
{
public:
    SetBlock(const Block& block, QPaintDevice& device)
    {
        if (std::holds_alternative<Histogram>(block)) {
            const QString font =
                QStringLiteral("<svg font-family=\"%1\"").arg(QFontInfo(reportFont(10)).family());
            m_drawing.load(markupOf(block).replace(0, 4, font).toUtf8());
            return;
        }
        m_text.documentLayout()->setPaintDevice(&device);
        m_text.setUseDesignMetrics(true);
        m_text.setDocumentMargin(0);
        m_text.setDefaultFont(reportFont(12));
        m_text.setDefaultStyleSheet(styleSheet());
        m_text.setHtml(markupOf(block));
        m_text.setTextWidth(textWidth);
    }

    double height() const
    {
        return m_drawing.isValid() ? m_drawing.viewBoxF().height() : m_text.size().height();
    }

    void paint(QPainter& painter, const QRectF& part)
    {
        if (m_drawing.isValid()) {
            m_drawing.render(&painter, m_drawing.viewBoxF());
            return;
        }
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, QColor(0x1c2330)); // not that of a dark window
        context.clip = part;
        painter.setClipRect(part.adjusted(-1, -1, 1, 1));
        m_text.documentLayout()->draw(&painter, context);
    }

private:
    QTextDocument m_text;
    QSvgRenderer m_drawing;
};

/// A long table becomes several, so that it can begin on a page that is partly full and never breaks in a
/// row.
std::vector<Block> withShortGrids(const std::vector<Block>& blocks)
{
    constexpr std::size_t mostRows = 16;
    std::vector<Block> pieces;
    for (const Block& block : blocks) {
        const auto* grid = std::get_if<Grid>(&block);
        if (!grid) {
            pieces.push_back(block);
            continue;
        }
        const std::size_t count = (grid->rows.size() + mostRows - 1) / mostRows;
        const auto start = [&](std::size_t piece) {
            return grid->rows.begin() + long(grid->rows.size() * piece / count);
        };
        for (std::size_t piece = 0; piece < count; ++piece)
            pieces.emplace_back(Grid{grid->header, {start(piece), start(piece + 1)}, grid->percents});
    }
    return pieces;
}

class Pages
{
public:
    Pages(QPdfWriter& writer, QString title)
        : m_writer(writer)
        , m_painter(&writer)
        , m_title(std::move(title))
    {
        m_painter.translate(corner);
        paintFooter();
    }

    /// Leaves a gap, or turns the page if `height` would not fit after that.
    void makeRoom(double gap, double height)
    {
        if (m_top > 0 && m_top + gap + height > pageHeight)
            turn();
        else if (m_top > 0)
            m_top += gap;
    }

    /// Only a block that is taller than a page is cut.
    void place(SetBlock& block)
    {
        for (double done = 0; done < block.height();) {
            if (done > 0)
                turn();
            const double height = std::min(block.height() - done, pageHeight - m_top);
            m_painter.save();
            m_painter.translate(0, m_top - done);
            block.paint(m_painter, {0, done, textWidth, height});
            m_painter.restore();
            m_top += height;
            done += height;
        }
    }

private:
    void turn()
    {
        m_writer.newPage();
        m_top = 0;
        ++m_number;
        paintFooter();
    }

    void paintFooter()
    {
        constexpr int numberWidth = 80;
        const QRectF line(0, footerTop, textWidth, 16);
        m_painter.setFont(reportFont(10));
        m_painter.setPen(QColor(0x5f6979));
        m_painter.drawText(
            line, Qt::AlignLeft,
            m_painter.fontMetrics().elidedText(m_title, Qt::ElideMiddle, textWidth - numberWidth));
        m_painter.drawText(line, Qt::AlignRight, Tr::tr("Page %1").arg(m_number));
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    QString m_title;
    double m_top = 0;
    int m_number = 1;
};

void paintBlocks(const std::vector<Block>& blocks, QPdfWriter& writer, Pages& pages, const Task& task)
{
    // Headings wait here for the block that they must share a page with.
    std::deque<SetBlock> together;
    double gap = blockGap;
    double height = 0;
    for (const Block& block : blocks) {
        task.check();
        height += together.emplace_back(block, writer).height() + blockGap;
        if (const auto* heading = std::get_if<Heading>(&block)) {
            gap = std::max(gap, heading->level == Heading::Section ? sectionGap : sectionGap * 2 / 3);
            continue;
        }
        pages.makeRoom(std::exchange(gap, blockGap), std::exchange(height, 0));
        for (; !together.empty(); together.pop_front()) {
            pages.place(together.front());
            if (together.size() > 1)
                pages.makeRoom(blockGap, 0);
        }
    }
}

} // namespace

QByteArray pdfOf(const Content& content, const Task& task)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
        writer.setResolution(96);
        writer.setTitle(content.title);
        writer.setCreator(QStringLiteral("FlowSieve"));
        Pages pages(writer, shownText(content.title));
        paintBlocks(withShortGrids(content.blocks), writer, pages, task);
    }
    return buffer.data();
}

} // namespace flowsieve::report
