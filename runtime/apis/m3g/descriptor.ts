/** Describes M3G, the Mobile 3D Graphics API. */

import { defineApi } from "../../jvm/bindings/api.ts";
import { PROPERTIES, REFERENCES } from "./bindings.ts";
import * as m3g from "./index.ts";
import { M3G } from "./offer.ts";

export default defineApi({
  name: "m3g",
  title: "3D graphics (JSR 184)",
  since: 2,
  needs: ["hashtable"],
  ...M3G,
  packages: {
    "javax/microedition/m3g": {
      AnimationController: {
        type: m3g.AnimationController,
        methods: `<init>() getActiveIntervalEnd()I getActiveIntervalStart()I getPosition(I)F getRefWorldTime()I
        getSpeed()F getWeight()F setActiveInterval(II) setPosition(FI) setSpeed(FI) setWeight(F)`,
      },
      AnimationTrack: {
        type: m3g.AnimationTrack,
        methods: `<init>(<KeyframeSequence>I) getController()<AnimationController>
        getKeyframeSequence()<KeyframeSequence> getTargetProperty()I setController(<AnimationController>)`,
      },
      Appearance: {
        type: m3g.Appearance,
        methods: `<init>() getCompositingMode()<CompositingMode> getFog()<Fog> getLayer()I getMaterial()<Material>
        getPolygonMode()<PolygonMode> getTexture(I)<Texture2D> setCompositingMode(<CompositingMode>)
        setFog(<Fog>) setLayer(I) setMaterial(<Material>) setPolygonMode(<PolygonMode>)
        setTexture(I<Texture2D>)`,
      },
      Background: {
        type: m3g.Background,
        methods: `<init>() getColor()I getCropHeight()I getCropWidth()I getCropX()I getCropY()I getImage()<Image2D>
        getImageModeX()I getImageModeY()I isColorClearEnabled()Z isDepthClearEnabled()Z setColor(I)
        setColorClearEnable(Z) setCrop(IIII) setDepthClearEnable(Z) setImage(<Image2D>) setImageMode(II)`,
      },
      Camera: {
        type: m3g.Camera,
        methods: `<init>() getProjection(<Transform>)I getProjection([F)I setGeneric(<Transform>) setParallel(FFFF)
        setPerspective(FFFF)`,
      },
      CompositingMode: {
        type: m3g.CompositingMode,
        methods: `<init>() getAlphaThreshold()F getBlending()I getDepthOffsetFactor()F getDepthOffsetUnits()F
        isAlphaWriteEnabled()Z isColorWriteEnabled()Z isDepthTestEnabled()Z isDepthWriteEnabled()Z
        setAlphaThreshold(F) setAlphaWriteEnable(Z) setBlending(I) setColorWriteEnable(Z) setDepthOffset(FF)
        setDepthTestEnable(Z) setDepthWriteEnable(Z)`,
      },
      Fog: {
        type: m3g.Fog,
        methods: `<init>() getColor()I getDensity()F getFarDistance()F getMode()I getNearDistance()F setColor(I)
        setDensity(F) setLinear(FF) setMode(I)`,
      },
      Graphics3D: {
        type: m3g.Graphics3D,
        chargesWork: true,
        methods: `addLight(<Light><Transform>)I bindTarget(<Object>) bindTarget(<Object>ZI) clear(<Background>)
        getCamera(<Transform>)<Camera> getDepthRangeFar()F getDepthRangeNear()F getHints()I
        getLight(I<Transform>)<Light> getLightCount()I getTarget()<Object> getViewportHeight()I
        getViewportWidth()I getViewportX()I getViewportY()I isDepthBufferEnabled()Z releaseTarget()
        render(<Node><Transform>) render(<VertexBuffer><IndexBuffer><Appearance><Transform>)
        render(<VertexBuffer><IndexBuffer><Appearance><Transform>I) render(<World>) resetLights()
        setCamera(<Camera><Transform>) setDepthRange(FF) setLight(I<Light><Transform>) setViewport(IIII)`,
        statics: "getInstance()<Graphics3D>",
        extras: PROPERTIES,
      },
      Group: {
        type: m3g.Group,
        chargesWork: true,
        methods: `<init>() addChild(<Node>) getChild(I)<Node> getChildCount()I pick(IFFFFFF<RayIntersection>)Z
        pick(IFF<Camera><RayIntersection>)Z removeChild(<Node>)`,
      },
      Image2D: {
        type: m3g.Image2D,
        chargesWork: true,
        methods: `<init>(III) <init>(III[B) <init>(III[B[B) <init>(I<Object>) getFormat()I getHeight()I getWidth()I
        isMutable()Z set(IIII[B)`,
      },
      IndexBuffer: {
        type: m3g.IndexBuffer,
        kind: "abstract",
        chargesWork: true,
        methods: "getIndexCount()I getIndices([I)",
      },
      KeyframeSequence: {
        type: m3g.KeyframeSequence,
        methods: `<init>(III) getComponentCount()I getDuration()I getInterpolationType()I getKeyframe(I[F)I
        getKeyframeCount()I getRepeatMode()I getValidRangeFirst()I getValidRangeLast()I setDuration(I)
        setKeyframe(II[F) setRepeatMode(I) setValidRange(II)`,
      },
      Light: {
        type: m3g.Light,
        methods: `<init>() getColor()I getConstantAttenuation()F getIntensity()F getLinearAttenuation()F getMode()I
        getQuadraticAttenuation()F getSpotAngle()F getSpotExponent()F setAttenuation(FFF) setColor(I)
        setIntensity(F) setMode(I) setSpotAngle(F) setSpotExponent(F)`,
      },
      Loader: { type: m3g.Loader, chargesWork: true, statics: "load(<String>)[<Object3D> load([BI)[<Object3D>" },
      Material: {
        type: m3g.Material,
        methods: `<init>() getColor(I)I getShininess()F isVertexColorTrackingEnabled()Z setColor(II) setShininess(F)
        setVertexColorTrackingEnable(Z)`,
      },
      Mesh: {
        type: m3g.Mesh,
        methods: `<init>(<VertexBuffer><IndexBuffer><Appearance>) <init>(<VertexBuffer>[<IndexBuffer>[<Appearance>)
        getAppearance(I)<Appearance> getIndexBuffer(I)<IndexBuffer> getSubmeshCount()I
        getVertexBuffer()<VertexBuffer> setAppearance(I<Appearance>)`,
      },
      MorphingMesh: {
        type: m3g.MorphingMesh,
        methods: `<init>(<VertexBuffer>[<VertexBuffer><IndexBuffer><Appearance>)
        <init>(<VertexBuffer>[<VertexBuffer>[<IndexBuffer>[<Appearance>) getMorphTarget(I)<VertexBuffer>
        getMorphTargetCount()I getWeights([F) setWeights([F)`,
      },
      Node: {
        type: m3g.Node,
        kind: "abstract",
        chargesWork: true,
        methods: `align(<Node>) getAlignmentReference(I)<Node> getAlignmentTarget(I)I getAlphaFactor()F
        getParent()<Node> getScope()I getTransformTo(<Node><Transform>)Z isPickingEnabled()Z
        isRenderingEnabled()Z setAlignment(<Node>I<Node>I) setAlphaFactor(F) setPickingEnable(Z)
        setRenderingEnable(Z) setScope(I)`,
      },
      Object3D: {
        type: m3g.Object3D,
        kind: "abstract",
        chargesWork: true,
        methods: `addAnimationTrack(<AnimationTrack>) animate(I)I duplicate()<Object3D> find(I)<Object3D>
        getAnimationTrack(I)<AnimationTrack> getAnimationTrackCount()I getUserID()I getUserObject()<Object>
        removeAnimationTrack(<AnimationTrack>) setUserID(I) setUserObject(<Object>)`,
        extras: REFERENCES,
      },
      PolygonMode: {
        type: m3g.PolygonMode,
        methods: `<init>() getCulling()I getShading()I getWinding()I isLocalCameraLightingEnabled()Z
        isPerspectiveCorrectionEnabled()Z isTwoSidedLightingEnabled()Z setCulling(I)
        setLocalCameraLightingEnable(Z) setPerspectiveCorrectionEnable(Z) setShading(I)
        setTwoSidedLightingEnable(Z) setWinding(I)`,
      },
      RayIntersection: {
        type: m3g.RayIntersection,
        methods: `<init>() getDistance()F getIntersected()<Node> getNormalX()F getNormalY()F getNormalZ()F getRay([F)
        getSubmeshIndex()I getTextureS(I)F getTextureT(I)F`,
      },
      SkinnedMesh: {
        type: m3g.SkinnedMesh,
        chargesWork: true,
        methods: `<init>(<VertexBuffer><IndexBuffer><Appearance><Group>)
        <init>(<VertexBuffer>[<IndexBuffer>[<Appearance><Group>) addTransform(<Node>III)
        getBoneTransform(<Node><Transform>) getBoneVertices(<Node>[I[F)I getSkeleton()<Group>`,
      },
      Sprite3D: {
        type: m3g.Sprite3D,
        methods: `<init>(Z<Image2D><Appearance>) getAppearance()<Appearance> getCropHeight()I getCropWidth()I
        getCropX()I getCropY()I getImage()<Image2D> isScaled()Z setAppearance(<Appearance>) setCrop(IIII)
        setImage(<Image2D>)`,
      },
      Texture2D: {
        type: m3g.Texture2D,
        methods: `<init>(<Image2D>) getBlendColor()I getBlending()I getImage()<Image2D> getImageFilter()I
        getLevelFilter()I getWrappingS()I getWrappingT()I setBlendColor(I) setBlending(I) setFiltering(II)
        setImage(<Image2D>) setWrapping(II)`,
      },
      Transform: {
        type: m3g.Transform,
        chargesWork: true,
        methods: `<init>() <init>(<Transform>) get([F) invert() postMultiply(<Transform>) postRotate(FFFF)
        postRotateQuat(FFFF) postScale(FFF) postTranslate(FFF) set(<Transform>) set([F) setIdentity()
        transform(<VertexArray>[FZ) transform([F) transpose()`,
      },
      Transformable: {
        type: m3g.Transformable,
        kind: "abstract",
        methods: `getCompositeTransform(<Transform>) getOrientation([F) getScale([F) getTransform(<Transform>)
        getTranslation([F) postRotate(FFFF) preRotate(FFFF) scale(FFF) setOrientation(FFFF) setScale(FFF)
        setTransform(<Transform>) setTranslation(FFF) translate(FFF)`,
      },
      TriangleStripArray: { type: m3g.TriangleStripArray, chargesWork: true, methods: "<init>(I[I) <init>([I[I)" },
      VertexArray: {
        type: m3g.VertexArray,
        chargesWork: true,
        methods: `<init>(III) get(II[B) get(II[S) getComponentCount()I getComponentType()I getVertexCount()I set(II[B)
        set(II[S)`,
      },
      VertexBuffer: {
        type: m3g.VertexBuffer,
        methods: `<init>() getColors()<VertexArray> getDefaultColor()I getNormals()<VertexArray>
        getPositions([F)<VertexArray> getTexCoords(I[F)<VertexArray> getVertexCount()I
        setColors(<VertexArray>) setDefaultColor(I) setNormals(<VertexArray>) setPositions(<VertexArray>F[F)
        setTexCoords(I<VertexArray>F[F)`,
      },
      World: {
        type: m3g.World,
        methods: `<init>() getActiveCamera()<Camera> getBackground()<Background> setActiveCamera(<Camera>)
        setBackground(<Background>)`,
      },
    },
  },
});
