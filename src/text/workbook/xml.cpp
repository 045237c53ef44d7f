#include "text/workbook/xml.hpp"

#include <cstring>

#include "base/limits/workbook.hpp"
#include "base/system.hpp"
#include "text/workbook/workbook.hpp"

namespace coinwise::workbook {
namespace {

const char* next_token(const char* token) {
    return token + std::strlen(token) + 1;
}

std::string_view local_name(const char* token) {
    const std::string_view name(token + 1);
    return name.substr(name.find(':') + 1);
}

/// The value of the next attribute after `token` that has that name, or null.
const char* next_value(const char* token, std::string_view attribute) {
    for (token = next_token(token); *token == '@'; token = next_token(next_token(token))) {
        if (local_name(token) == attribute) return next_token(token) + 1;
    }
    return nullptr;
}

}  // namespace

std::string_view XmlNode::name() const {
    return place_ != nullptr && *place_->token == '<' ? local_name(place_->token) : "";
}

std::string XmlNode::text() const {
    std::string text;
    for (std::uint32_t i = 0; place_ != nullptr && i < place_->size; ++i) {
        if (*place_[i].token == '\'') text += place_[i].token + 1;
    }
    return text;
}

std::string_view XmlNode::operator[](std::string_view attribute) const {
    const char* value = place_ != nullptr ? next_value(place_->token, attribute) : nullptr;
    return value != nullptr ? value : "";
}

bool XmlNode::has(std::string_view attribute, std::string_view value) const {
    const char* found = place_ != nullptr ? next_value(place_->token, attribute) : nullptr;
    while (found != nullptr && found != value) found = next_value(found, attribute);
    return found != nullptr;
}

XmlNode XmlNode::child(std::string_view name) const {
    for (std::uint32_t i = 1; place_ != nullptr && i < place_->size; i += place_[i].size) {
        if (XmlNode(place_ + i).name() == name) return XmlNode(place_ + i);
    }
    return XmlNode();
}

std::vector<XmlNode> XmlNode::children() const {
    std::vector<XmlNode> all;
    for (std::uint32_t i = 1; place_ != nullptr && i < place_->size; i += place_[i].size) {
        all.emplace_back(place_ + i);
    }
    return all;
}

std::vector<XmlNode> XmlNode::children(std::string_view name) const {
    std::vector<XmlNode> named = children();
    std::erase_if(named, [&](XmlNode one) { return one.name() != name; });
    return named;
}

XmlPart::XmlPart(std::string_view xml) : tokens_(xml_tokens(xml).value_or("")) {
    std::vector<std::size_t> open;
    for (const char* token = tokens_.c_str(); *token != '\0'; token = next_token(token)) {
        if (*token == '<') open.push_back(places_.size());
        if (*token == '<' || *token == '\'') places_.push_back({token, 1});
        if (*token == '>') {
            places_[open.back()].size = static_cast<std::uint32_t>(places_.size() - open.back());
            open.pop_back();
        }
        if (places_.size() > limits::workbook_nodes) {
            refuse_size(limits::workbook_nodes, "XML nodes");
        }
        if (open.size() > limits::workbook_depth) {
            refuse_size(limits::workbook_depth, "levels of XML");
        }
    }
    if (places_.empty()) refuse_damage();
}

}  // namespace coinwise::workbook
