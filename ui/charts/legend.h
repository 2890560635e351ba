// The key to a chart's colours. It wraps onto more lines where Qt Charts' own would cut the names short.
#pragma once

#include "ui/theme/colors.h"

#include <QPainter>

#include <vector>

namespace flowsieve {

struct LegendEntry
{
    QString name;
    Tone tone = Tone::Accent;
};

class Legend
{
public:
    Legend() = default;

    /// Entries without a name are left out. Those that do not fit in `room` are counted in a last one.
    Legend(const std::vector<LegendEntry>& entries, const QFont& font, QSizeF room);

    double height() const { return m_placed.empty() ? 0 : m_placed.back().rect.bottom(); }
    void paint(QPainter& painter, const QPalette& palette) const;

private:
    struct Placed
    {
        LegendEntry entry;
        QRectF rect;
    };

    std::vector<Placed> m_placed;
};

} // namespace flowsieve
