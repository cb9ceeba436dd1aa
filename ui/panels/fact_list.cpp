#include "ui/panels/fact_list.h"

#include "ui/base/strings.h"
#include "ui/base/text_label.h"
#include "ui/base/widgets.h"

#include <QGridLayout>

namespace quantscope {

FactList::FactList(const QString& objectName, QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    setObjectName(objectName);
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(5);
    m_grid->setColumnStretch(1, 1);
}

void FactList::setFacts(const std::vector<Fact>& facts)
{
    while (m_rows.size() < facts.size()) {
        auto* name = new TextLabel({}, TextRole::Body, &Theme::faintInk);
        name->setMaximumWidth(scaled(130));
        name->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        QLabel* value = makePlainLabel({});
        value->setAlignment(Qt::AlignRight | Qt::AlignTop);
        value->setMinimumWidth(scaled(60));
        value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        m_grid->addWidget(name, static_cast<int>(m_rows.size()), 0);
        m_grid->addWidget(value, static_cast<int>(m_rows.size()), 1);
        m_rows.emplace_back(name, value);
    }
    for (std::size_t index = 0; const auto& [name, value] : m_rows) {
        const Fact fact = index < facts.size() ? facts[index] : Fact();
        name->setText(fact.name);
        value->setText(fact.value);
        for (QLabel* label : {name, value}) {
            label->setToolTip(plainToolTip(fact.toolTip));
            label->setVisible(index < facts.size());
        }
        ++index;
    }
}

QString FactList::valueOf(const QString& name) const
{
    const auto found = std::ranges::find(m_rows, name, [](const auto& row) { return row.first->text(); });
    return found == m_rows.end() ? QString() : found->second->text();
}

} // namespace quantscope
