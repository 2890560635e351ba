#include "core/model/choices.h"

#include "core/model/settings.h"

#include <QJsonArray>

#include <algorithm>

namespace flowsieve {

void Choices::add(const QJsonObject& values)
{
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        QJsonArray list = lists.value(entry.key()).toArray();
        if (!list.contains(entry.value()))
            list.append(entry.value());
        lists[entry.key()] = list;
    }
}

QString Choices::textOf(const QString& key) const
{
    const QVariantList list = lists[key].toArray().toVariantList();
    if (!lists[key][0].isDouble())
        return QVariant(list).toStringList().join(u" / ");
    const auto [lowest, highest] =
        std::ranges::minmax(list, {}, [](const QVariant& value) { return value.toDouble(); });
    const QString first = QStringLiteral("%L1").arg(lowest.toDouble());
    return list.size() == 1 ? first : QStringLiteral("%1–%L2").arg(first).arg(highest.toDouble());
}

QString Choices::text() const
{
    QStringList parts;
    const auto addPart = [&](const QString& title, const QString& key) {
        if (lists.contains(key))
            parts.append(title + u' ' + textOf(key));
    };
    addPart(Tr::tr("Layers"), "layers");
    for (const Parameter* parameter : optionalParameters())
        addPart(parameter->translatedTitle(), parameter->key);
    addPart(QStringLiteral("λ"), "lambda");
    addPart(Tr::tr("Inputs kept"), "inputs_kept");
    return parts.join(u", ");
}

} // namespace flowsieve
