#include "ui/charts/legend.h"

#include "core/base/tr.h"
#include "ui/charts/marks.h"
#include "ui/theme/shapes.h"

#include <algorithm>

namespace flowsieve {

namespace {

constexpr double swatchSide = 10;
constexpr double swatchRoom = 15;
constexpr double entryGap = 14;

} // namespace

Legend::Legend(const std::vector<LegendEntry>& entries, const QFont& font, QSizeF room)
{
    const QFontMetricsF metrics(font);
    const double line = metrics.height() + 3;
    QPointF next;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (entry->name.isEmpty())
            continue;
        const double width =
            swatchRoom + labelWidth(metrics, entry->name, std::min(room.width() - swatchRoom, 14 * line));
        if (next.x() > 0 && next.x() + width > room.width())
            next = {0, next.y() + line};
        if (next.y() > 0 && next.y() + line > room.height()) {
            Placed& last = m_placed.back();
            last.entry = {Tr::tr("%1 more").arg(entries.end() - entry + 1), Tone::Muted};
            last.rect.setRight(room.width());
            return;
        }
        m_placed.push_back({*entry, {next, QSizeF(width, line)}});
        next.rx() += width + entryGap;
    }
}

void Legend::paint(QPainter& painter, const QPalette& palette) const
{
    for (const auto& [entry, rect] : m_placed) {
        paintPanel(painter, squareAround({rect.left() + swatchSide / 2, rect.center().y()}, swatchSide / 2),
                   3, toneColor(entry.tone, palette));
        paintText(painter, rect.adjusted(swatchRoom, 0, 0, 0), entry.name, palette.color(QPalette::Text));
    }
}

} // namespace flowsieve
