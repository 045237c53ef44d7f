#include "weigh/formats/certificate_file.hpp"

#include <array>
#include <string>

namespace coinwise::weigh {
namespace {

constexpr std::array<std::string_view, 3> link_names = {"left", "right", "balance"};

/// As text, since many readers of JSON would round such numbers.
Json sizes_json(const std::vector<std::uint64_t>& sizes) {
    Json::Array texts;
    for (const std::uint64_t size : sizes) texts.emplace_back(std::to_string(size));
    return texts;
}

Json position_json(const Certificate::Position& position) {
    Json::Array pairs;
    for (const auto& [a, b] : position.pairs) pairs.emplace_back(Json::Array{a, b});
    Json json = Json::object({{"classes", sizes_json(position.sizes)}});
    json.set("pairs", std::move(pairs));
    if (position.links.empty()) return json;
    Json links = Json::object({});
    for (std::size_t result = 0; result < link_names.size(); ++result) {
        const Certificate::Link& link = position.links[result];
        links.set(link_names[result],
                  Json::object({{"position", link.position}, {"parts", link.parts}}));
    }
    json.set("left", sizes_json(position.left)).set("right", sizes_json(position.right));
    return std::move(json.set("if", std::move(links)));
}

std::vector<std::uint64_t> numbers_from(const JsonField& list) {
    std::vector<std::uint64_t> numbers;
    for (const JsonField& item : list.items()) numbers.push_back(item.count(0, UINT64_MAX));
    return numbers;
}

Certificate::Position position_from(const JsonField& field) {
    Certificate::Position position{numbers_from(field["classes"])};
    for (const JsonField& pair : field["pairs"].items()) {
        const std::vector<std::uint64_t> classes = numbers_from(pair);
        if (classes.size() != 2) pair.fail("has a pair that is not two classes; give two");
        position.pairs.push_back({classes[0], classes[1]});
    }
    if (!field.find("left") && !field.find("right") && !field.find("if")) return position;
    position.left = numbers_from(field["left"]);
    position.right = numbers_from(field["right"]);
    for (const std::string_view name : link_names) {
        const JsonField written = field["if"][name];
        Certificate::Link link{written["position"].count(0, UINT64_MAX)};
        for (const JsonField& parts : written["parts"].items()) {
            link.parts.push_back(numbers_from(parts));
        }
        position.links.push_back(std::move(link));
    }
    return position;
}

}  // namespace

Json certificate_json(const Certificate& certificate) {
    Json::Array positions;
    for (const Certificate::Position& position : certificate.positions) {
        positions.push_back(position_json(position));
    }
    return positions;
}

Certificate certificate_from(const JsonField& field) {
    Certificate certificate;
    for (const JsonField& position : field.items()) {
        certificate.positions.push_back(position_from(position));
    }
    return certificate;
}

}  // namespace coinwise::weigh
