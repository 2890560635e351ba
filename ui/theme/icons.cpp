#include "ui/theme/icons.h"

#include "core/base/enum_names.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace flowsieve {

namespace {

constexpr EnumNames<Icon, 14> iconNames{{"data", "train", "results", "compare", "alerts", "open", "save",
                                         "export", "sample", "cancel", "delete", "warning", "info", "error"}};

QPixmap drawing(const QString& name, QSize size)
{
    const QString key = QStringLiteral("flowsieve/%1/%2x%3").arg(name).arg(size.width()).arg(size.height());
    QPixmap pixmap;
    if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(size);
    pixmap.fill(Qt::transparent);
    QSvgRenderer renderer(QStringLiteral(":/icons/%1.svg").arg(name));
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    QPainter painter(&pixmap);
    renderer.render(&painter);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintingEngine : public QIconEngine
{
public:
    TintingEngine(Icon icon, std::optional<Tone> tone)
        : m_icon(icon)
        , m_tone(tone)
    {}

    QIconEngine* clone() const override { return new TintingEngine(m_icon, m_tone); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QGuiApplication::palette();
        const bool enabled = mode != QIcon::Disabled;
        const QColor text = palette.color(enabled ? QPalette::Active : QPalette::Disabled, QPalette::Text);
        return tinted(drawing(iconNames(m_icon), size),
                      m_tone && enabled ? toneColor(*m_tone, palette) : text);
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    Icon m_icon;
    std::optional<Tone> m_tone;
};

} // namespace

QIcon themedIcon(Icon icon, std::optional<Tone> tone)
{
    return QIcon(new TintingEngine(icon, tone));
}

QIcon applicationIcon()
{
    QIcon icon;
    for (const int side : {16, 24, 32, 48, 64, 128, 256})
        icon.addPixmap(drawing(QStringLiteral("flowsieve"), {side, side}));
    return icon;
}

QPixmap tinted(QPixmap pixmap, const QColor& color)
{
    if (!pixmap.isNull()) {
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), color);
    }
    return pixmap;
}

} // namespace flowsieve
