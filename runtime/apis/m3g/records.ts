/** What a save state keeps of M3G. */

import { record, recordSlot, same } from "../../state/record.ts";
import { Binding } from "./drawing/binding.ts";
import { graphics3D } from "./graphics-3d.ts";
import * as m3g from "./index.ts";

record("m3g/AnimationController", m3g.AnimationController, {
  fields: {
    _start: "start",
    _end: "end",
    _speed: "speed",
    _weight: "weight",
    $worldTime: "worldTime",
    $sequenceTime: "sequenceTime",
  },
});
record("m3g/AnimationTrack", m3g.AnimationTrack, {
  fields: { _sequence: "sequence", _property: "property", _controller: "controller" },
});
record("m3g/Appearance", m3g.Appearance, {
  fields: {
    _layer: "layer",
    _fog: "fog",
    _material: "material",
    _textures: "textures",
    $compositing: "compositing",
    $polygons: "polygons",
  },
});
record("m3g/Background", m3g.Background, {
  fields: {
    _colour: "colour",
    _image: "image",
    _modeX: "modeX",
    _modeY: "modeY",
    _crop: "crop",
    _clearsColour: "clearsColour",
    _clearsDepth: "clearsDepth",
  },
});
record("m3g/Camera", m3g.Camera, { fields: { $type: "type", $parameters: "parameters", $generic: "generic" } });
record("m3g/CompositingMode", m3g.CompositingMode, {
  fields: {
    _blending: "blending",
    _alphaThreshold: "alphaThreshold",
    _offsetFactor: "offsetFactor",
    _offsetUnits: "offsetUnits",
    _depthTest: "depthTest",
    _depthWrite: "depthWrite",
    _colourWrite: "colourWrite",
    _alphaWrite: "alphaWrite",
  },
});
record("m3g/Fog", m3g.Fog, {
  fields: { _mode: "mode", _colour: "colour", _density: "density", _near: "near", _far: "far" },
});
record("m3g/Graphics3D", m3g.Graphics3D, {
  fields: {
    $binding: "binding",
    $camera: "camera",
    $cameraToWorld: "cameraToWorld",
    $worldToCamera: "worldToCamera",
    $lights: "lights",
    $lightsToWorld: "lightsToWorld",
  },
});
record("m3g/Group", m3g.Group);
record("m3g/Image2D", m3g.Image2D, {
  fields: { _format: "format", _width: "width", _height: "height", _texels: "texels", _isMutable: "isMutable" },
});
record("m3g/IndexBuffer", m3g.IndexBuffer, { fields: { _vertices: "vertices", _corners: "corners" } });
record("m3g/KeyframeSequence", m3g.KeyframeSequence, {
  fields: {
    _interpolation: "interpolation",
    _components: "components",
    _times: "times",
    _values: "values",
    _repeatMode: "repeatMode",
    _duration: "duration",
    _first: "first",
    _last: "last",
    _isChecked: "isChecked",
  },
});
record("m3g/Light", m3g.Light, {
  fields: {
    _mode: "mode",
    _colour: "colour",
    _intensity: "intensity",
    _spotAngle: "spotAngle",
    _spotExponent: "spotExponent",
    _attenuation: "attenuation",
  },
});
record("m3g/Material", m3g.Material, {
  fields: { _colours: "colours", _shininess: "shininess", _tracksVertices: "tracksVertices" },
});
record("m3g/Mesh", m3g.Mesh, {
  fields: { _vertices: "vertices", _submeshes: "submeshes", _appearances: "appearances" },
});
record("m3g/MorphingMesh", m3g.MorphingMesh, { fields: { _targets: "targets", _weights: "weights" } });
record("m3g/Node", m3g.Node, {
  fields: {
    _parent: "parent",
    _children: "children",
    _rendering: "rendering",
    _picking: "picking",
    _alphaFactor: "alphaFactor",
    _scope: "scope",
    _zTarget: "zTarget",
    _yTarget: "yTarget",
    _zReference: "zReference",
    _yReference: "yReference",
  },
});
record("m3g/Object3D", m3g.Object3D, { fields: { _userId: "userId", _userObject: "userObject", _tracks: "tracks" } });
record("m3g/PolygonMode", m3g.PolygonMode, {
  fields: {
    _culling: "culling",
    _shading: "shading",
    _winding: "winding",
    _isTwoSided: "isTwoSided",
    _hasLocalCamera: "hasLocalCamera",
    $correctsPerspective: "correctsPerspective",
  },
});
record("m3g/RayIntersection", m3g.RayIntersection, {
  fields: {
    _node: "node",
    _submesh: "submesh",
    _distance: "distance",
    _ray: "ray",
    _normal: "normal",
    _coordinates: "coordinates",
  },
});
record("m3g/SkinnedMesh", m3g.SkinnedMesh, { fields: { $bones: "bones", $rests: "rests", $ranges: "ranges" } });
record("m3g/Sprite3D", m3g.Sprite3D, {
  fields: { _isScaled: "isScaled", _image: "image", _appearance: "appearance", _crop: "crop" },
});
record("m3g/Texture2D", m3g.Texture2D, {
  fields: {
    _image: "image",
    _levelFilter: "levelFilter",
    _imageFilter: "imageFilter",
    _wrapS: "wrapS",
    _wrapT: "wrapT",
    _blending: "blending",
    _colour: "colour",
  },
});
record("m3g/Transform", m3g.Transform, { fields: { _matrix: "matrix" } });
record("m3g/Transformable", m3g.Transformable, {
  fields: { _translation: "translation", _orientation: "orientation", $scale: "scale", $matrix: "matrix" },
});
record("m3g/TriangleStripArray", m3g.TriangleStripArray);
record("m3g/VertexArray", m3g.VertexArray, {
  fields: {
    _count: "count",
    _components: "components",
    _componentSize: "componentSize",
    _values: "values",
    $box: "box",
  },
});
record("m3g/VertexBuffer", m3g.VertexBuffer, {
  fields: { _arrays: "arrays", _scaleAndBias: "scaleAndBias", _colour: "colour" },
});
record("m3g/World", m3g.World, { fields: { _camera: "camera", _background: "background" } });
record("m3g/Binding", Binding, { fields: same("bound originX originY clip viewport near far hints usesDepth depths") });
recordSlot("m3g/graphics", graphics3D);
