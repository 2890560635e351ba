#include "ui/charts/mini_histogram.h"

#include "ui/theme/colors.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

void paintMiniHistogram(QPainter& painter, const QRect& rect, const MiniHistogram& histogram,
                        const QPalette& palette)
{
    const auto paintGroup = [&](const std::vector<qint64>& counts, Tone tone) {
        const int bins = int(counts.size());
        const double tallest = bins > 0 ? double(std::ranges::max(counts)) : 0;
        const QColor color = withOpacity(toneColor(tone, palette), 0.65);
        const int gap = rect.width() >= 4 * bins ? 1 : 0;
        for (int bin = 0; bin < bins; ++bin) {
            if (counts[bin] <= 0)
                continue;
            const int left = rect.width() * bin / bins;
            const int width = std::max(rect.width() * (bin + 1) / bins - left - gap, 1);
            const int height = int(std::ceil(rect.height() * double(counts[bin]) / tallest));
            painter.fillRect(rect.left() + left, rect.bottom() + 1 - height, width, height, color);
        }
    };
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, palette.mid());
    paintGroup(histogram.unlabelled, Tone::Unlabelled);
    paintGroup(histogram.benign, Tone::Benign);
    paintGroup(histogram.attack, Tone::Attack);
}

} // namespace flowsieve
